import type { Attributes, Histogram, Meter } from "@opentelemetry/api";
import type { AccountEvent } from "@sendwell/core";

const BOUNDS_SECONDS = [0.005, 0.025, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600];

/** Few enough values to label a metric with. */
export function accountAttributes({ channel, accountId }: AccountEvent): Attributes {
  return { "messaging.system": channel, "sendwell.account": accountId };
}

export function durationHistogram(meter: Meter, name: string, description: string): Histogram {
  const advice = { explicitBucketBoundaries: BOUNDS_SECONDS };
  return meter.createHistogram(name, { description, unit: "s", advice });
}
