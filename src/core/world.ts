export type World = object;
