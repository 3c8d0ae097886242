/** A value that survives being stored. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json | undefined };
