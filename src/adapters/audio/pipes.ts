import { closeSync, constants, fstatSync, openSync, statSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { messageOf } from "../../core/fault.ts";
import { CHECK_MS, every, type Samples, STALL_CHECKS, type Trouble, type Watch } from "./link.ts";
import { encodePcm, pcmDecoder } from "./pcm.ts";

/** What keeps the path from being used as a pipe, if anything. */
export function pipeTrouble(path: string): Trouble | undefined {
  const mend = "Make a named pipe with `mkfifo`.";
  try {
    return statSync(path).isFIFO() ? undefined : { detail: `${path} is not a pipe.`, mend };
  } catch (error) {
    return { detail: `There is no pipe at ${path} (${messageOf(error)}).`, mend };
  }
}

function unread(path: string): Trouble {
  return { detail: `Nothing is reading from ${path}.`, mend: "Start the program that plays it." };
}

function openPipe(path: string, access: number, watch: Watch): number | undefined {
  const trouble = pipeTrouble(path);
  try {
    if (!trouble) return openSync(path, access | constants.O_NONBLOCK);
    watch.failing(trouble);
  } catch (error) {
    const refused = { detail: `Cannot open ${path} (${messageOf(error)}).`, mend: "Check who may use the pipe." };
    watch.failing((error as NodeJS.ErrnoException).code === "ENXIO" ? unread(path) : refused);
  }
  return undefined;
}

/** False once the pipe has been removed, perhaps to be made again. */
function stillAt(path: string, fd: number): boolean {
  return !pipeTrouble(path) && statSync(path, { throwIfNoEntry: false })?.ino === fstatSync(fd).ino;
}

export function pipeMicrophone(path: string, watch: Watch, onSamples: Samples): void {
  let open: { fd: number; socket: Socket } | undefined;
  let decode = pcmDecoder();
  let quietChecks = 0;

  function connect(): void {
    open?.socket.destroy();
    open = undefined;
    // Being a writer too means that the pipe never ends, however often the real writer comes and goes.
    const fd = openPipe(path, constants.O_RDWR, watch);
    if (fd === undefined) return;
    const socket = new Socket({ fd, readable: true, writable: false });
    socket.on("data", (bytes: Buffer) => {
      quietChecks = 0;
      watch.working(path);
      onSamples(decode(bytes));
    });
    socket.on("error", () => {
      open = undefined;
    });
    open = { fd, socket };
  }

  connect();
  every(watch.clock, CHECK_MS, watch.signal, () => {
    if (!open || !stillAt(path, open.fd)) connect();
    else if (++quietChecks > STALL_CHECKS) {
      // The next writer starts on a whole sample, even if the last one left in the middle of one.
      decode = pcmDecoder();
      watch.failing({ detail: `No sound is arriving on ${path}.`, mend: "Start the program that writes to it." });
    }
  });
  watch.signal.addEventListener("abort", () => open?.socket.destroy());
}

/** Nothing is queued here: what the pipe will not take at once is dropped, as a sound card's time would pass. */
export function pipeSpeaker(path: string, watch: Watch): Samples {
  let fd: number | undefined;

  function disconnect(): void {
    if (fd !== undefined) closeSync(fd);
    fd = undefined;
  }

  function connect(): void {
    if (fd !== undefined || watch.signal.aborted) return;
    fd = openPipe(path, constants.O_WRONLY, watch);
    if (fd !== undefined) watch.working(path);
  }

  connect();
  every(watch.clock, CHECK_MS, watch.signal, () => {
    if (fd !== undefined && !stillAt(path, fd)) disconnect();
    connect();
  });
  watch.signal.addEventListener("abort", disconnect);

  return (samples) => {
    connect();
    if (fd === undefined) return;
    try {
      writeSync(fd, encodePcm(samples));
      watch.working(path);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EAGAIN") disconnect();
      watch.failing(unread(path));
    }
  };
}
