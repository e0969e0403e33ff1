import { existsSync, mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { AppState } from '@shared/contract/campaigns'
import type { AppEvent } from '@shared/contract/transport'
import { Refusal, refuse } from '@shared/failures/failure'
import { fold } from '@shared/text'
import { CAMPAIGN_EXTENSION, createCampaignFile, openCampaignFile } from '../storage/campaign-file'
import { readCampaignRow, type NewCampaign } from '../storage/campaign-row'
import type { Db } from '../storage/tables/tables'
import type { CampaignContext } from './context'
import { OpenCampaign } from './open-campaign'
import { readPreferences, writePreferences, type Preferences } from './preferences'

/** The running app's state: its preferences, and the one campaign that is open. */
export class Workspace {
  campaign: OpenCampaign | null = null
  reopening: AppState['reopening'] = null
  preferences: Preferences
  private readonly preferencesPath: string
  private readonly listeners = new Set<(event: AppEvent) => void>()

  constructor(readonly dataDir: string) {
    this.preferencesPath = join(dataDir, 'preferences.json')
    this.preferences = readPreferences(this.preferencesPath)
  }

  subscribe(listener: (event: AppEvent) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  announce(scope: AppEvent['scope']): void {
    for (const listener of this.listeners) listener({ type: 'changed', scope })
  }

  prefer(change: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...change }
    writePreferences(this.preferencesPath, this.preferences)
  }

  requireCampaign(): OpenCampaign {
    return this.campaign ?? refuse('no-campaign')
  }

  /** A free path in the campaigns folder, named after the campaign. */
  pathFor(name: string): string {
    const folder = resolve(this.dataDir, 'campaigns')
    mkdirSync(folder, { recursive: true })
    const stem =
      fold(name)
        .replace(/[^a-z0-9]+/g, '-')
        .slice(0, 60)
        .replace(/^-|-$/g, '') || 'campaign'
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ''}${CAMPAIGN_EXTENSION}`)
      if (!existsSync(path)) return path
    }
  }

  /** Creates a campaign and opens it. If `fill` fails, no file is left behind. */
  async create(campaign: NewCampaign, fill?: (context: CampaignContext) => Promise<void>): Promise<string> {
    const path = this.pathFor(campaign.name)
    await createCampaignFile(path, campaign, async (file) => {
      if (fill) await new OpenCampaign(file, this).play(fill)
    })
    await this.open(path)
    return path
  }

  async open(given: string): Promise<void> {
    const path = resolve(given)
    if (this.campaign?.file.path === path) return
    const file = await openCampaignFile(path)
    await this.shutDown()
    this.campaign = new OpenCampaign(file, this)
    this.reopening = null
    await this.list(path, file.db)
    this.prefer({ openPath: path })
    this.announce('app')
  }

  async reopenLast(): Promise<void> {
    const path = this.preferences.openPath
    try {
      if (path !== null) await this.open(path)
    } catch (error) {
      if (path === null || !(error instanceof Refusal)) throw error
      this.reopening = { path, failure: error.failure }
    }
  }

  /** Puts a campaign at the head of the recent ones. */
  async list(path: string, db: Db): Promise<void> {
    const { name, ruleSet } = await readCampaignRow(db)
    const { recent } = this.preferences
    const route = recent.find((entry) => entry.path === path)?.route ?? '/'
    const others = recent.filter((entry) => entry.path !== path)
    this.prefer({ recent: [{ path, name, ruleSet, route, openedAt: new Date().toISOString() }, ...others] })
  }

  async close(): Promise<void> {
    await this.shutDown()
    this.prefer({ openPath: null })
    this.announce('app')
  }

  /** Closes the file, but leaves it as the one to reopen. */
  async shutDown(): Promise<void> {
    if (!this.campaign) return
    const { file } = this.campaign
    this.campaign = null
    await this.list(file.path, file.db).finally(() => file.close())
  }
}
