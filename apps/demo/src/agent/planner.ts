import { intentJsonSchema, Runtime, type ParseResult, type ProposalProvider } from 'counterfoil';
import type OpenAI from 'openai';

interface PlannerOptions {
  /** A client on `ctx.fetch`, so that every exchange is recorded. */
  readonly openai: OpenAI;
  readonly model: string;
  readonly instructions: readonly string[];
  /** Gets the compiler's verdict on each draft. */
  readonly onDraft: (draft: ParseResult) => void;
}

const MAX_DRAFTS = 3;
const FORMAT = `Answer with one JSON object in this schema: ${JSON.stringify(intentJsonSchema())}`;

/** Asks a model for a plan, and shows it the compiler's diagnostics until one compiles. */
export function modelPlanner(options: PlannerOptions): ProposalProvider {
  const { openai, model, instructions, onDraft } = options;
  return {
    async propose(thought, { signal }) {
      const messages: OpenAI.ChatCompletionMessageParam[] = [
        ...[FORMAT, ...instructions].map((content) => ({ role: 'system' as const, content })),
        { role: 'user', content: thought },
      ];
      for (let drafts = 1; ; drafts++) {
        const { choices } = await openai.chat.completions.create(
          { model, messages, response_format: { type: 'json_object' } },
          { signal },
        );
        const content = choices[0]?.message.content ?? '';
        const draft = withoutSpans(new Runtime().parse(content));
        onDraft(draft);
        if (draft.status === 'supported' || drafts === MAX_DRAFTS) return draft;
        messages.push(
          { role: 'assistant', content },
          { role: 'user', content: `Correct these faults: ${JSON.stringify(draft.diagnostics)}` },
        );
      }
    },
  };
}

/** A proposal's spans must point into the thought, and these point into the model's answer. */
function withoutSpans(draft: ParseResult): ParseResult {
  const diagnostics = draft.diagnostics.map(({ span, ...diagnostic }) => diagnostic);
  return { ...draft, diagnostics, sourceMap: [] };
}
