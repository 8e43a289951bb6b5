/** Google documents 9 KB a value. */
export const MAX_VALUE_LENGTH = 8900;

/** In ASCII, because how Google counts other characters against its limits is unknown. */
export function toJson(value: unknown): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(/[^ -~]/g, escape);
}

/** The stored object over `defaults`. Text that is missing, or holds no object, gives just the defaults. */
export function fromJson<T extends object>(text: string | undefined, defaults: T): T {
  try {
    const stored: unknown = JSON.parse(text ?? '{}');
    return { ...defaults, ...(typeof stored === 'object' ? stored : {}) };
  } catch {
    return { ...defaults };
  }
}

export type Properties = Omit<UserProperties, 'hasChanged'>;

/** The user's own store, read once; writes show in `values`. The script's store would be shared by everyone. */
export class UserProperties {
  private readonly store = PropertiesService.getUserProperties();
  values: Record<string, string | undefined> = this.store.getProperties();

  /** May be applied in part when the execution dies. */
  set(changes: Record<string, string>): void {
    this.store.setProperties(changes);
    Object.assign(this.values, changes);
  }

  remove(key: string): void {
    this.store.deleteProperty(key);
    delete this.values[key];
  }

  replaceAll(values: Record<string, string>): void {
    this.store.setProperties(values, true);
    this.values = { ...values };
  }

  /** Whether another execution has changed this property since the read. */
  hasChanged(key: string): boolean {
    return (this.store.getProperty(key) ?? undefined) !== this.values[key];
  }
}
