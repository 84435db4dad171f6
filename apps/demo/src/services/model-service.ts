import { randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import OpenAI from 'openai';
import { scriptedCompletion } from './scripted-model.js';
import { serveJson, type Service } from './serve-json.js';

/** OpenAI's chat endpoint on loopback, where the demo can count the calls and pull the plug. */
export interface ModelService extends Service {
  readonly name: string;
  readonly isScripted: boolean;
  /** Made for this launch, so that no other program can spend a real key through the relay. */
  readonly apiKey: string;
  calls(): number;
}

/** Answers from a script, or relays to `realModel` with the key in `OPENAI_API_KEY`. */
export async function startModelService(realModel: string | undefined): Promise<ModelService> {
  const relay = realModel === undefined ? undefined : new OpenAI().chat.completions;
  const apiKey = randomUUID();
  let calls = 0;
  const service = await serveJson(async (request) => {
    if (request.headers.authorization !== `Bearer ${apiKey}`) throw new Error('Wrong API key.');
    calls++;
    const chat = (await json(request)) as OpenAI.ChatCompletionCreateParamsNonStreaming;
    return relay ? relay.create(chat) : scriptedCompletion(chat);
  });
  const name = realModel ?? 'scripted';
  return { ...service, name, isScripted: !relay, apiKey, calls: () => calls };
}
