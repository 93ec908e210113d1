import type { Generated } from 'kysely';
import type { Model } from '../operations/Handler.ts';

export interface FeedbackTables {
  feedback: {
    id: Generated<number>;
    memberId: number;
    type: string;
    /** The label that she chose, for when the dictionary has lost the type. */
    typeName: string;
    suggestion: string;
    pictureId: number | null;
    status: Model<'FeedbackStatus'>;
    sentAt: Date;
  };
  feedbackReplies: {
    id: Generated<number>;
    feedbackId: number;
    authorId: number;
    at: Date;
    text: string;
  };
}
