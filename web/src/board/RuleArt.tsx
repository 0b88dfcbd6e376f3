import "./briefing.css";
import { Banana, Box, Cards, Coin, Crown, Gift, LeadToken, Portrait, Statue, Whirl } from "../art";
import type { RuleTopic } from "../transport";
import { Icon } from "../ui";

function picture(topic: RuleTopic) {
  switch (topic) {
    case "pass":
      return <Gift />;
    case "draft":
      return <Cards />;
    case "tells":
      return <Coin />;
    case "trump_colour":
      return <Crown />;
    case "rotate":
      return <Whirl />;
    case "leads":
      return <LeadToken />;
    case "sum":
      return <Icon name="plus" />;
    case "house":
      return <Icon name="home" />;
    case "turn":
      return (
        <>
          <Icon name="flip" />
          <Banana />
        </>
      );
    case "limit":
    case "trump":
      return <Banana />;
    case "reroll":
      return (
        <>
          <Icon name="again" />
          <Banana />
        </>
      );
    case "odds":
      return <Icon name="dice" />;
    case "show":
      return (
        <>
          <Icon name="eye" />
          <Banana />
        </>
      );
    case "open":
    case "open_colours":
      return <Icon name="eye" />;
    case "signals":
      return <Icon name="speech" />;
    case "bid":
      return <Icon name="flag" />;
    case "inverted":
      return <Statue pose={1} />;
    case "no_lead":
      return <Icon name="lock" />;
    case "order":
      return <Icon name="list" />;
    case "blind":
      return <Portrait of="mizaru" />;
    case "deaf":
      return <Portrait of="kikazaru" />;
    case "mute":
      return <Portrait of="iwazaru" />;
    case "box":
      return <Box />;
  }
}

/** The emblem of a rule, the same wherever the rule is mentioned. */
export function RuleArt({ topic }: { topic: RuleTopic }) {
  return <span class="rule-art">{picture(topic)}</span>;
}
