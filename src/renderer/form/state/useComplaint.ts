import { useTranslation } from 'react-i18next';
import type { Complaint } from './FormState.ts';

/** Gives a function that puts a complaint into the viewer's language. */
export function useComplaint(): (complaint: Complaint) => string {
  const { t } = useTranslation();
  return (complaint) =>
    'text' in complaint ? complaint.text : t(complaint.message, { replace: complaint.values });
}
