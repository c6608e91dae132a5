import { Fault } from "../../core/fault.ts";
import { SEEED } from "./arrays.ts";

const LIMIT_MS = 1000;

/** Vendor requests to a device as a whole. They claim no interface, so its sound goes on undisturbed. */
export interface UsbControl {
  read(value: number, index: number, length: number): Promise<Uint8Array>;
  write(value: number, index: number, data: Uint8Array): Promise<void>;
  close(): Promise<void>;
}

export type OpenUsb = (product: number) => Promise<UsbControl>;

/** The library is loaded only now, when an array is known to be there. */
export const openUsb: OpenUsb = async (product) => {
  const { usb } = await import("usb");
  const device = await usb.findDeviceByIds(SEEED, product);
  if (!device) throw new Fault("it is not on the bus");
  await device.open();
  const request = { requestType: "vendor", recipient: "device", request: 0 } as const;
  return {
    async read(value, index, length) {
      const data = await device.nativeControlTransferIn({ ...request, value, index }, LIMIT_MS, length);
      if (!data) throw new Fault("it refused a request");
      return data;
    },
    async write(value, index, data) {
      const written = await device.nativeControlTransferOut({ ...request, value, index }, LIMIT_MS, data);
      if (written < 0) throw new Fault("it refused a command");
    },
    close: () => device.close(),
  };
};
