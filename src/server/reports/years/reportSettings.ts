import type { Model } from '../../operations/Handler.ts';
import { Setting } from '../../settings/Setting.ts';

export const reportSettings = new Setting<Model<'ReportSettings'>>('reports', { threshold: 5000 });
