// The service worker and Web Push. Only the profile, an installed app and a subscribed device load this.
import { csrfHeader } from "./dom.js";

const card = document.getElementById("push");
const renewal = document.querySelector("[data-push-renew]")?.dataset.pushRenew;
const GONE = 410;
const REFUSALS = { 400: "unknown", 409: "full" };

async function post(url, fields = {}) {
  return fetch(url, { method: "POST", headers: csrfHeader, body: new URLSearchParams(fields) });
}

function fieldsOf(subscription) {
  const { endpoint, keys } = subscription.toJSON();
  return { endpoint, public_key: keys.p256dh, secret: keys.auth };
}

/** Why push can't work here, if it can't. */
function obstacle() {
  if (!isSecureContext) return "insecure";
  // Only Apple's phones and tablets have `standalone` together with a touch screen.
  if (!("PushManager" in window && "Notification" in window && navigator.serviceWorker)) {
    return navigator.standalone === false && navigator.maxTouchPoints ? "tab" : "unsupported";
  }
  return Notification.permission === "denied" ? "denied" : "";
}

function show(state) {
  for (const part of card?.querySelectorAll("[data-when]") ?? []) part.hidden = !part.dataset.when.split(" ").includes(state);
}

async function pushManager() {
  await navigator.serviceWorker.register("/sw.js");
  return (await navigator.serviceWorker.ready).pushManager;
}

/** A browser may change or drop its subscription without a word, so the server hears of it on every page. */
async function renew() {
  const subscription = obstacle() ? null : await (await pushManager()).getSubscription();
  const answer = await post(renewal, subscription ? fieldsOf(subscription) : {});
  if (answer.status !== GONE) return;
  await subscription?.unsubscribe();
  if (card) location.reload();
}

async function subscribe() {
  // Safari asks for permission only in the tap itself, before anything is awaited.
  if ((await Notification.requestPermission()) !== "granted") return show(obstacle() || "ready");
  const [manager, key] = await Promise.all([pushManager(), post(card.dataset.key).then((answer) => answer.text())]);
  // An old subscription may be dead, another person's, or made for another key.
  await (await manager.getSubscription())?.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  const answer = await post(card.dataset.subscribe, fieldsOf(subscription));
  if (answer.ok) return location.reload();
  await subscription.unsubscribe();
  show(REFUSALS[answer.status] ?? "failed");
}

card?.querySelector("[data-push-on]")?.addEventListener("click", async ({ currentTarget: button }) => {
  button.disabled = true;
  await subscribe().catch(() => show("failed"));
  button.disabled = false;
});

show(obstacle() || "ready");
// Both are tried again on the next page.
navigator.serviceWorker?.register("/sw.js").catch(() => {});
if (renewal) renew().catch(() => {});
