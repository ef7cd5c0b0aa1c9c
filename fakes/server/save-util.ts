import { parseXml, Xml } from "../xml";
import { saveItems } from "./items";
import type { Engine } from "./engine";
import { backupPath, characterDataPath } from "./paths";
import { dataPath, Session } from "./session";
import type { DataPath } from "./session";

function backUp(game: Engine, savePath: string): void {
  const { disk, backupCounts } = game;
  const count = backupCounts.get(savePath) ?? 0;
  const backup = backupPath(savePath, count % game.saveUtil.MaxBackupCount);
  backupCounts.set(savePath, count + 1);
  const [ok] = pcall(() => {
    disk.Write(backup, disk.Read(savePath));
    if (disk.Exists(characterDataPath(savePath)))
      disk.Write(characterDataPath(backup), disk.Read(characterDataPath(savePath)));
  });
  if (!ok) game.error("Failed to create a backup of the save file.");
}

/** A `.save` is here the text of its `gamesession.xml`, with what the submarine holds as one more element. */
export function saveGame(game: Engine, filePath: DataPath, isSavingOnLoading = false): void {
  game.lua.invoke("Barotrauma.SaveUtil.SaveGame", undefined, { filePath, isSavingOnLoading }, () => {
    const session = game.session ?? error("no session to save");
    const [ok, caught] = pcall(() => {
      if (!isSavingOnLoading && game.disk.Exists(filePath.SavePath)) backUp(game, filePath.SavePath);
      game.lua.invoke("Barotrauma.GameSession.Save", session, {}, () => undefined);
      const { LoadPath, SavePath } = session.DataPath;
      const campaign = session.Campaign?.save(characterDataPath(isSavingOnLoading ? LoadPath : SavePath));
      game.onWriting();
      game.saveCount += 1;
      const root = new Xml("Gamesession", [["savetime", game.saveCount]])
        .Add(campaign)
        .Add(saveItems("Submarine", session.cargo));
      if (!isSavingOnLoading) session.DataPath = dataPath(filePath.SavePath);
      game.disk.Write(filePath.SavePath, "");
      game.onWriting();
      game.disk.Write(filePath.SavePath, root.toString());
    });
    if (!ok) game.error(`Error saving gamesession: ${tostring(caught)}`);
  });
}

/** Loading starts a round, and writes the save again. */
export function loadCampaign(game: Engine, path: DataPath): void {
  game.lua.invoke("Barotrauma.MultiPlayerCampaign.LoadCampaign", undefined, { path }, () => {
    game.selectedMode = "multiplayercampaign";
    game.unloadLevel();
    game.session = undefined;
    const [ok, saved] = pcall(() => parseXml(game.disk.Read(path.LoadPath)));
    if (!ok) {
      game.error(`Error while loading the save ${path.LoadPath}`);
      return;
    }
    game.session = new Session(game, "multiplayercampaign", path, saved);
    if (game.rounds.inTransition) game.error("Level transition already running.");
    else game.rounds.tryStart();
    saveGame(game, path, true);
  });
}

export function startNewCampaign(game: Engine, savePath: string): void {
  game.selectedMode = "multiplayercampaign";
  game.session = new Session(game, "multiplayercampaign", dataPath(savePath));
  saveGame(game, game.session.DataPath);
  game.rounds.tryStart();
}
