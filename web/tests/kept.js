/** The plan that the page has open, as the browser has it stored. */
export function kept(page) {
  return page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    while (document.querySelector("[data-keeping]")) await new Promise((resolve) => setTimeout(resolve, 20));
    const database = await result(indexedDB.open("fray"));
    const get = (store, key) => result(database.transaction(store).objectStore(store).get(key));
    const { id, at } = await get("plans", sessionStorage["fray-open"]);
    return get("versions", [id, at]);
  });
}
