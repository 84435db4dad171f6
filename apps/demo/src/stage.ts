import { mkdirSync, rmSync } from 'node:fs';
import { open, type Counterfoil } from 'counterfoil';
import { startModelService, type ModelService } from './services/model-service.js';
import { startPaymentService, type PaymentService } from './services/payment-service.js';
import { WorkerProcess } from './worker-process.js';

/** Holds the database and the files of the latest demo, and is emptied by the next. */
export const FOLDER = '.counterfoil/demo';

/** All that the story needs around it. */
export interface Stage {
  /** The operator's view of the database that the workers write to. */
  readonly counterfoil: Counterfoil;
  readonly model: ModelService;
  readonly payments: PaymentService;
  startWorker(): WorkerProcess;
  /** Stops both servers and every worker. */
  stop(): Promise<void>;
}

export async function setStage(realModel: string | undefined): Promise<Stage> {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
  const counterfoil = await open({ database: FOLDER });
  const model = await startModelService(realModel);
  const payments = await startPaymentService();
  const workers: WorkerProcess[] = [];
  return {
    counterfoil,
    model,
    payments,
    startWorker() {
      const worker = new WorkerProcess({
        COUNTERFOIL_DB: FOLDER,
        OPENAI_BASE_URL: model.url,
        OPENAI_API_KEY: model.apiKey,
        OPENAI_MODEL: model.name,
        PAYMENTS_URL: payments.url,
      });
      workers.push(worker);
      return worker;
    },
    async stop() {
      await Promise.all(workers.map((worker) => worker.kill()));
      model.stop();
      payments.stop();
    },
  };
}
