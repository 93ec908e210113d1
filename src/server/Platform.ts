import type { CompiledProject } from '../../generators/compile/compileProject.ts';
import type { Project } from '../../generators/project/Project.ts';
import { withFeatures, type MenuEntry } from '../contract/page/menu.ts';
import { readCaller, type Caller } from './auth/Caller.ts';
import { Vault } from './auth/Vault.ts';
import { Clients } from './clients/Clients.ts';
import type { Db } from './db/Db.ts';
import { Delivery } from './delivery/Delivery.ts';
import { handlers } from './handlers.ts';
import type { Call } from './operations/Call.ts';
import { Operations } from './operations/Operations.ts';
import { Publications } from './studio/Publications.ts';
import { Languages } from './text/Languages.ts';
import type { Clock } from './time/Clock.ts';

export interface PlatformOptions {
  db: Db;
  /** The same database, with the time-outs that calls get. */
  callsDb?: Db;
  clock: Clock;
  features: readonly string[];
  content: CompiledProject;
  /** Without it, nothing can be sent. */
  delivery?: Delivery;
  /** Without it, nothing is encrypted. */
  vault?: Vault | undefined;
}

/** The running back office, without HTTP: its database, its clock and its operations. */
export class Platform {
  readonly db: Db;
  readonly callsDb: Db;
  readonly clock: Clock;
  readonly features: readonly string[];
  readonly delivery: Delivery;
  readonly vault: Vault;
  readonly clients: Clients;
  readonly operations: Operations;
  readonly publications: Publications;
  #content: CompiledProject;
  #menu: readonly MenuEntry[];
  #languages: Languages;

  constructor({
    db,
    callsDb = db,
    clock,
    features,
    content,
    delivery = new Delivery({}),
    vault = new Vault(),
  }: PlatformOptions) {
    this.db = db;
    this.callsDb = callsDb;
    this.vault = vault;
    this.clock = clock;
    this.features = features;
    this.delivery = delivery;
    this.clients = new Clients(callsDb, clock, content.project.settings.profile?.stamp);
    this.operations = new Operations(content.project.contract, handlers);
    this.#content = content;
    this.#menu = withFeatures(content.menu, features);
    this.#languages = new Languages(content.project);
    this.publications = new Publications(content);
    this.publications.onChange(({ compiled }) => this.#serve(compiled));
  }

  /** The project's compiled pages, reports and menu, with what has been published on top. */
  get content(): CompiledProject {
    return this.#content;
  }

  get project(): Project {
    return this.#content.project;
  }

  /** Takes new files, compiled against the same contract. What is published stays on top. */
  update(files: CompiledProject): void {
    this.publications.setFiles(files);
  }

  #serve(content: CompiledProject): void {
    this.#content = content;
    this.#menu = withFeatures(content.menu, this.features);
    this.#languages = new Languages(content.project);
  }

  /** A visitor's call, made now. `language` is a tag or a whole `Accept-Language` header. */
  call(language?: string): Call {
    const chosen = this.#languages.choose(language);
    return {
      db: this.db,
      now: this.clock(),
      language: chosen,
      translate: this.#languages.translate(chosen),
      menu: this.#menu,
      dictionaries: this.project.dictionaries,
      project: this.project,
      pages: this.#content.pages,
      reports: this.#content.reports,
      publications: this.publications,
      operations: this.operations,
      features: this.features,
      delivery: this.delivery,
      vault: this.vault,
    };
  }

  /** The same call, made by a user. */
  async as(call: Call, userId: number): Promise<Call & { caller: Caller }> {
    return {
      ...call,
      caller: await readCaller(call.db, this.project.contract.permissions, userId),
    };
  }
}
