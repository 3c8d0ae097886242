const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1000],
];

/** The class that colours each state. */
export const TONES = {
  queued: "busy",
  held: "warn",
  failed: "bad",
  dead: "bad",
  sent: "good",
  done: "good",
};

export const digits = (count) => count.toLocaleString("en");
export const counted = (count, noun) => `${digits(count)} ${noun}${count === 1 ? "" : "s"}`;
export const capital = (word) => word[0].toUpperCase() + word.slice(1);

export function duration(ms) {
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? ["ms", 1];
  return `${Number((ms / size).toFixed(1))} ${unit}`;
}

export function age(at) {
  const ms = Math.max(0, Date.now() - at);
  const [unit, size] = UNITS.find(([, size]) => ms >= size) ?? UNITS.at(-1);
  return `${Math.floor(ms / size)} ${unit}`;
}

export function clock(at, more = {}) {
  const isToday = new Date(at).toDateString() === new Date().toDateString();
  const day = isToday ? {} : { month: "short", day: "numeric" };
  const time = { hour: "2-digit", minute: "2-digit", second: "2-digit", hourCycle: "h23" };
  return new Date(at).toLocaleString("en", { ...day, ...time, ...more });
}

export function accountName({ channel, accountId }) {
  return accountId === "default" ? channel : `${channel}/${accountId}`;
}
