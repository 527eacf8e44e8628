// A roll's page sends no referrer. Its menu's forms would then come with "Origin: null", which Django refuses.
document.addEventListener("submit", () => {
  document.head.append(Object.assign(document.createElement("meta"), { name: "referrer", content: "same-origin" }));
});
