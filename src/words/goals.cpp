#include "words/goals.hpp"

#include "rules/tally.hpp"
#include "words/filters.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// What a goal asks for, starting with a verb: "win exactly 2 tricks".
struct Demand {
  Text deed;
  bool forbidden = false;
};

/// How much is asked for, in words that wrap a noun: "exactly 2 {0}".
struct Amount {
  Text pattern;
  bool several = true;
};

Amount fixed_amount(Span span) {
  const auto amount = [&](const Text& pattern, bool several) {
    return Amount{fill(pattern, {verbatim("{0}"), numeral(span.least), numeral(span.most)}),
                  several};
  };
  if (span.most == kUnbounded) {
    if (span.least == 0) return {{"any number of {0}", "qualquer número de {0}"}};
    return amount({"at least {1} {0}", "pelo menos {1} {0}"}, span.least != 1);
  }
  if (span.least == span.most) {
    return amount({"exactly {1} {0}", "exatamente {1} {0}"}, span.least != 1);
  }
  if (span.least == 0) return amount({"at most {2} {0}", "no máximo {2} {0}"}, span.most != 1);
  if (span.most == span.least + 1) return amount({"{1} or {2} {0}", "{1} ou {2} {0}"}, true);
  if (span.most > span.least) return amount({"{1} to {2} {0}", "de {1} a {2} {0}"}, true);
  return amount({"at least {1} and at most {2} {0}", "pelo menos {1} e no máximo {2} {0}"},
                span.most != 1);
}

/// The bounds that depend on the game: a bid, and the others' counts. A pattern's "{0}" is a
/// space and the noun, or nothing where the noun has been said already.
std::vector<Text> relative_amounts(const Goal& goal, bool to_the_player) {
  std::vector<Text> patterns;
  if (goal.exactly_bid) {
    patterns.push_back(
        {std::string("exactly as many{0} as ") + (to_the_player ? "you bid" : "they bid"),
         goal.count == Count::monkeys ? "exatamente tantos{0} quantos apostou"
                                      : "exatamente tantas{0} quantas apostou"});
  }
  const auto compare = [&](PlaceSet rivals, const Text& pattern) {
    if (rivals.empty()) return;
    patterns.push_back(pattern + (rivals.size() == 1
                                      ? place_name(rivals.front())
                                      : Text{"each of the others", "cada um dos outros"}));
  };
  compare(goal.more_than, {"more{0} than ", "mais{0} do que "});
  compare(goal.fewer_than, {"fewer{0} than ", "menos{0} do que "});
  return patterns;
}

Text counted_noun(const Goal& goal, bool several) {
  const Text trick = several ? Text{"tricks", "vazas"} : Text{"trick", "vaza"};
  switch (goal.count) {
    case Count::tricks: return trick + trick_filters(goal);
    case Count::streak:
      return trick + (several ? Text{" in a row", " seguidas"} : Text{}) + trick_filters(goal);
    case Count::monkeys: return filtered_monkeys(goal, several);
    case Count::colours:
      return several ? Text{"different colours", "cores diferentes"} : Text{"colour", "cor"};
    case Count::poses: break;
  }
  return several ? Text{"different poses", "posições diferentes"} : Text{"pose", "posição"};
}

bool counts_kinds(const Goal& goal) {
  return goal.count == Count::colours || goal.count == Count::poses;
}

Text deed_for(const Goal& goal, const Text& amount) {
  if (goal.count == Count::monkeys) {
    return fill({"collect {0} when winning tricks", "juntar {0} ao vencer vazas"}, {amount}) +
           round_filter(goal.rounds);
  }
  if (counts_kinds(goal)) return Text{"win tricks with ", "vencer vazas com "} + amount;
  return Text{"win ", "vencer "} + amount;
}

/// "win the last trick with a brown monkey", for a goal about one round.
Text one_round_deed(Goal goal) {
  const int round = goal.rounds.front();
  goal.rounds = RoundSet::all();
  Text trick = fill({"the trick of round {0}", "a vaza da rodada {0}"}, {numeral(round + 1)});
  if (round == 0) trick = {"the first trick", "a primeira vaza"};
  if (round == kRounds - 1) trick = {"the last trick", "a última vaza"};
  return Text{"win ", "vencer "} + trick + trick_filters(goal);
}

Demand none_demand(const Goal& goal) {
  if (goal.count == Count::monkeys) {
    const Text monkeys = {filtered_monkeys(goal, true).en, filtered_monkeys(goal, false).pt};
    return {deed_for(goal, Text{"any ", "nenhum "} + monkeys), true};
  }
  if (goal.rounds.size() == 1) return {one_round_deed(goal), true};
  return {Text{"win any tricks", "vencer nenhuma vaza"} + trick_filters(goal), true};
}

/// A streak's upper bound is easier to grasp as the run that must never happen.
Demand streak_demand(const Goal& goal, Span span) {
  const Text too_many = numeral(span.most + 1);
  if (span.least == 0)
    return {deed_for(goal, too_many + verbatim(" ") + counted_noun(goal, true)), true};
  const Amount least = fixed_amount({span.least, kUnbounded});
  const Text deed = deed_for(goal, fill(least.pattern, {counted_noun(goal, least.several)}));
  return {deed + fill({", but never {0} in a row", ", mas nunca {0} seguidas"}, {too_many})};
}

Demand fixed_demand(const Goal& goal, Span span) {
  if (span.most == 0 && span.least == 0) return none_demand(goal);
  if (goal.count == Count::streak && span.most > 0 && span.most != kUnbounded) {
    return streak_demand(goal, span);
  }
  const auto asks_all = [&](Count count, int all) {
    return goal.count == count && span.least == all && span.most >= all;
  };
  if (goal.rounds.size() == 1 && asks_all(Count::tricks, 1)) return {one_round_deed(goal)};
  if (asks_all(Count::tricks, goal.rounds.size())) {
    return {Text{"win every trick", "vencer todas as vazas"} + trick_filters(goal)};
  }
  if (asks_all(Count::colours, kColourCount)) {
    return {deed_for(goal, {"all 3 colours", "todas as 3 cores"})};
  }
  if (asks_all(Count::poses, kPoseCount)) {
    return {deed_for(goal, {"all 4 poses", "todas as 4 posições"})};
  }
  const Amount amount = fixed_amount(span);
  return {deed_for(goal, fill(amount.pattern, {counted_noun(goal, amount.several)}))};
}

/// The first relative bound names what is counted, and the rest follow it briefly.
Text relative_deed(const Goal& goal, Span span, const std::vector<Text>& patterns) {
  Text deed = deed_for(goal, fill(patterns[0], {verbatim(" ") + counted_noun(goal, true)}));
  for (std::size_t at = 1; at < patterns.size(); ++at) {
    deed = deed + Text{", and ", ", e "} + fill(patterns[at], {Text{}});
  }
  if (span.least == 0 && span.most == kUnbounded) return deed;
  const Amount amount = fixed_amount(span);
  const Text in_a_row = {"in a row", amount.several ? "seguidas" : "seguida"};
  return deed + Text{", and ", ", e "} +
         fill(amount.pattern, {goal.count == Count::streak ? in_a_row : Text{"in all", "ao todo"}});
}

Demand demand_of(const Goal& goal, bool to_the_player) {
  Goal fixed = goal;
  fixed.exactly_bid = false;
  const Span span = wanted(fixed, std::nullopt);
  const std::vector<Text> relative = relative_amounts(goal, to_the_player);
  Demand demand =
      relative.empty() ? fixed_demand(goal, span) : Demand{relative_deed(goal, span, relative)};
  if (counts_kinds(goal) && !demand.forbidden && !trick_filters(goal).empty()) {
    demand.deed = demand.deed + Text{", counting only tricks won", ", contando só as vencidas"} +
                  trick_filters(goal);
  }
  return demand;
}

Text subject_of(Who who) {
  if (const auto place = place_of(who)) return place_name(*place);
  if (who == Who::each) return {"each player", "cada jogador"};
  if (who == Who::any) return {"at least one player", "pelo menos um jogador"};
  return {"the team", "a equipe"};
}

}  // namespace

Text goal_text(const Goal& goal) {
  const Demand demand = demand_of(goal, false);
  if (demand.forbidden && goal.who == Who::each) {
    return sentence(Text{"nobody may ", "ninguém pode "} + demand.deed);
  }
  const Text must = demand.forbidden ? Text{" must not ", " não pode "} : Text{" must ", " deve "};
  return sentence(subject_of(goal.who) + must + demand.deed);
}

Text goal_task(const Goal& goal) {
  const Demand demand = demand_of(goal, true);
  return capitalised((demand.forbidden ? Text{"don't ", "não "} : Text{}) + demand.deed);
}

}  // namespace sambiki
