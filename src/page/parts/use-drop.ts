import { useEffect } from "preact/hooks";

/** Takes files that are dropped anywhere on the page, which is outlined while they hover. */
export function useDrop(onFiles: (files: File[]) => unknown): void {
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", event.type === "dragover");
      if (event.type === "drop") onFiles([...event.dataTransfer.files]);
    };
    const controller = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: controller.signal });
    return () => controller.abort();
  }, [onFiles]);
}
