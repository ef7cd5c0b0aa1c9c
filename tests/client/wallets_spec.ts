import { same } from "../expect";
import { clientScenario, toolTipOf } from "./network";

clientScenario(
  "[CL-2] the tooltip of a bot that nobody drives shows that its money went to the bank",
  {},
  (play, network) => {
    const boris = network.start("Boris");
    play.say("Alice", "!swap bank");
    network.settle();
    same(toolTipOf(boris, "Mira")[1], "Wallet: 0 mk");
  },
);
