// The token leaves the address bar at once, and lasts as long as the tab.
function keepToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  sessionStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname);
}

export async function api(name, call = {}) {
  keepToken();
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: { authorization: `Bearer ${sessionStorage.getItem("token")}` },
    body: JSON.stringify(call),
  }).catch(() => {
    throw new Error("Cannot reach sendwell ui. What is shown may be out of date.");
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { code: answer.code });
  return answer;
}
