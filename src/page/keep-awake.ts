import { useEffect } from "preact/hooks";

/** A browser drops the lock whenever the page is hidden, and may refuse it, as on a low battery. */
export function useKeepAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
