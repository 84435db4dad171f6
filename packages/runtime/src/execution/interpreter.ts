import { canonicalize } from '@counterfoil/canonical-json';
import { QuinelingError } from '@counterfoil/qdl-compiler';
import { evaluateGraph } from '@counterfoil/qdl-compiler/internal';
import {
  QDL_LIMITS,
  type ExecutionResult,
  type Graph,
  type InterpreterTrace,
  type TaskResult,
  type Term,
} from '@counterfoil/schemas';

/** The terms that admission lets through. */
type Expression =
  | ['quote', Value]
  | ['var', string]
  | ['lambda', string, Expression]
  | ['repeat', number, Expression]
  | ['apply' | 'seq' | 'makeApply', Expression, Expression]
  | ['run' | 'task' | 'emit' | 'makeRun' | 'makeQuote', Expression];

type Value = Term | Graph | Closure | TaskResult | null;
type Closure = (argument: Value) => Value;
type Scope = ReadonlyMap<string, Value>;

/**
 * Evaluates an admitted program. It is given the term alone, so whatever it emits was built by the
 * program's constructors. The result shares its parts with the term.
 */
export function interpret(term: Term): ExecutionResult {
  const machine = new Machine();
  const result = machine.evaluate(term as Expression, new Map()) as Term;
  const { emitted, tasks, trace, steps } = machine;
  return { result, emitted, plans: [], tasks, trace, steps };
}

class Machine {
  readonly emitted: string[] = [];
  readonly tasks: TaskResult[] = [];
  readonly trace: InterpreterTrace[] = [];
  steps = 0;

  evaluate(term: Expression, scope: Scope): Value {
    this.#step({ kind: 'term', op: term[0] });
    const operand = (expression: Expression): Value => this.evaluate(expression, scope);
    switch (term[0]) {
      case 'quote':
        return term[1];
      case 'var':
        return scope.get(term[1]) ?? null;
      case 'lambda':
        return (argument) => this.evaluate(term[2], new Map(scope).set(term[1], argument));
      case 'apply':
        return (operand(term[1]) as Closure)(operand(term[2]));
      case 'run':
        return this.evaluate(operand(term[1]) as Expression, new Map());
      case 'seq':
        operand(term[1]);
        return operand(term[2]);
      case 'repeat':
        for (let iteration = 1; iteration <= term[1]; iteration++) {
          this.trace.push({ kind: 'loop', op: 'repeat', iteration, total: term[1] });
          operand(term[2]);
        }
        return null;
      case 'task':
        return this.#task(operand(term[1]) as Graph);
      case 'emit': {
        const built = operand(term[1]);
        this.emitted.push(canonicalize(built));
        return built;
      }
      case 'makeQuote':
        return ['quote', operand(term[1]) as Term];
      case 'makeRun':
        return ['run', operand(term[1]) as Term];
      case 'makeApply':
        return ['apply', operand(term[1]) as Term, operand(term[2]) as Term];
    }
  }

  #task(graph: Graph): TaskResult {
    const task = evaluateGraph(graph);
    for (const node of task.trace) this.#step({ kind: 'graph', ...node });
    this.tasks.push(task);
    return task;
  }

  #step(event: InterpreterTrace): void {
    if (++this.steps > QDL_LIMITS.interpreterSteps) {
      throw new QuinelingError('execution-failed', 'The program took over 20,000 steps.');
    }
    this.trace.push(event);
  }
}
