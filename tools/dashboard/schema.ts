import type { Dashboard } from "@grafana/schema";

/** A type as JSON writes it: a string enum becomes its values. */
type Written<T> = T extends string
  ? `${T}`
  : T extends object
    ? { [Key in keyof T]: Written<T[Key]> }
    : T;

export type DashboardJson = Written<Dashboard>;
