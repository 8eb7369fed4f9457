import type { InputFlags } from '../inputs';
import type { ReportFlags } from '../report/print-report';

export interface CheckFlags extends InputFlags, ReportFlags {
  fix?: boolean;
  unsafeFixes?: boolean;
  diff?: boolean;
  root?: string;
  baseUrl?: string;
  baseline?: string;
  updateBaseline?: boolean;
}
