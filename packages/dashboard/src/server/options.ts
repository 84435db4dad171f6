import type { Gate } from '@counterfoil/action-gates';
import type { Bundle, CheckStatus, PublicKeys, TraceStore } from '@counterfoil/receipts';

/** What a dashboard shows, and where it listens. */
export interface DashboardOptions {
  readonly traces: TraceStore;
  readonly gate: Gate;
  /** The keys whose signatures the page trusts. A function is asked at each verdict. */
  readonly publicKeys: PublicKeys | (() => PublicKeys);
  /** A free port by default. */
  readonly port?: number | undefined;
  /** Holds a dropped file's `actions` against its trace. Without it, no file is "Verified". */
  readonly checkActions?: ((bundle: Bundle) => ActionsCheck | Promise<ActionsCheck>) | undefined;
}

/** How the check of a bundle's actions came out. */
export interface ActionsCheck {
  readonly status: CheckStatus;
  readonly reasons: readonly { readonly code: string; readonly message: string }[];
}
