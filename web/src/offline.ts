/** Starts the service worker, and says when it has a newer release than the one that is open. */
import type { App } from "./app.js";
import { say } from "./dom.js";

export async function workOffline(app: App): Promise<void> {
  if (!("serviceWorker" in navigator)) return;
  const notice = app.newNotice("remark");
  navigator.serviceWorker.onmessage = ({ data: files }: MessageEvent<string[]>) => {
    const reload = { label: () => say("reload"), take: () => location.reload() };
    if (!files.includes(import.meta.url)) notice.show(() => say("newRelease"), [reload]);
  };
  // Without it the page still works, online.
  const ignore = (): undefined => undefined;
  const registration = await navigator.serviceWorker.register("service-worker.js").catch(ignore);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(ignore);
  });
}
