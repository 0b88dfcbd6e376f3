#include "words/rules.hpp"

#include "notation/spelling.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

/// A subject that always takes a singular verb, so that each rule needs one wording.
Text rule_subject(PlaceSet places) {
  if (places.full()) return {"each player", "cada jogador"};
  if (places.size() == 1) return place_name(places.front());
  return Text{"everyone but ", "cada um, menos "} +
         place_name(PlaceSet::from_bits(~places.bits()).front()) + Text{"", ","};
}

Text use_rule(BananaUse use) {
  switch (use) {
    case BananaUse::trump:
      return {
          "If you have no monkey of the led colour, you may spend a banana to play a trump. "
          "A trump beats the led colour.",
          "Se você não tem a cor da vez, pode gastar uma banana para jogar um trunfo. "
          "O trunfo vence a cor da vez."};
    case BananaUse::reroll:
      return {"Before you play, you may spend a banana to roll your whole hand again.",
              "Antes de jogar, você pode gastar uma banana para rolar a mão inteira de novo."};
    case BananaUse::show: break;
  }
  return {"On your turn to talk, you may spend a banana to show everyone your hand.",
          "Na sua vez de falar, você pode gastar uma banana para mostrar a sua mão a todos."};
}

Text limit_rule(int limit) {
  return fill({" The team may spend only {0} in this scenario.",
               " A equipe só pode gastar {0} neste cenário."},
              {bananas_text(limit)});
}

Text trait_rule(PlaceSet TableRules::*trait) {
  if (trait == &TableRules::open) {
    return {"{0} plays with an open hand: the others can see it.",
            "{0} joga com a mão aberta: os outros podem vê-la."};
  }
  if (trait == &TableRules::open_colours) {
    return {"{0} shows the others the colours in their hand, but not the poses.",
            "{0} mostra aos outros as cores da sua mão, mas não as posições."};
  }
  if (trait == &TableRules::blind) {
    return {
        "{0} is Mizaru, and cannot see their own poses. Mizaru picks a colour, and a monkey of "
        "that colour is played at random.",
        "{0} é Mizaru e não vê as posições dos próprios macacos. Mizaru escolhe uma cor, e um "
        "macaco dessa cor é jogado ao acaso."};
  }
  if (trait == &TableRules::deaf) {
    return {"{0} is Kikazaru, and cannot hear what the others say.",
            "{0} é Kikazaru e não ouve o que os outros dizem."};
  }
  if (trait == &TableRules::mute) {
    return {"{0} is Iwazaru, and has no turn to talk.", "{0} é Iwazaru e não tem vez de falar."};
  }
  return {
      "{0} plays into the box: the monkey's colour shows, but its pose stays hidden until all "
      "three have played.",
      "{0} joga dentro da caixa: a cor do macaco aparece, mas a posição fica escondida até os "
      "três jogarem."};
}

Text odds_rule(const Odds& odds) {
  std::vector<Text> parts;
  for (const Pose pose : kPoses) {
    parts.push_back(pose_name(pose) + verbatim(" ") + percentage(odds.chances()[pose]));
  }
  return sentence(Text{"here a monkey lands ", "aqui um macaco cai "} + all_of(parts) +
                  Text{" of the time", " das vezes"});
}

void add_banana_rules(std::vector<RuleText>& rules, const BananaRules& bananas) {
  if (bananas.spendable(kMaxBananas) == 0) return;
  for (const BananaUse use : members(bananas.uses)) rules.push_back({keyword(use), use_rule(use)});
  if (bananas.limit < kMaxBananas)
    rules.back().text = rules.back().text + limit_rule(bananas.limit);
}

}  // namespace

std::vector<RuleText> rule_texts(const Scenario& scenario) {
  std::vector<RuleText> rules;
  add_banana_rules(rules, scenario.bananas);
  if (scenario.table.signals) {
    rules.push_back(
        {"signals", fill({"After each roll, players take turns to say “{0}”, “{1}” or nothing.",
                          "Depois de rolar, cada um na sua vez pode dizer “{0}”, “{1}” ou nada."},
                         {signal_text(Signal::want), signal_text(Signal::avoid)})});
  }
  if (scenario.table.inverted) {
    rules.push_back(
        {"inverted",
         {"The poses are reversed: on its back is the best, then standing, on its side and "
          "upside-down.",
          "As posições se invertem: de costas é a melhor, depois em pé, de lado e de "
          "ponta-cabeça."}});
  }
  const auto add_for = [&](std::string_view topic, PlaceSet places, const Text& pattern) {
    if (!places.empty())
      rules.push_back({topic, capitalised(fill(pattern, {rule_subject(places)}))});
  };
  add_for("bid", scenario.bidders(),
          {"After the deal and before the first roll, {0} bids a number from 0 to 6.",
           "Depois do sorteio e antes de rolar, {0} aposta um número de 0 a 6."});
  for (const Trait& trait : kTraits) {
    add_for(trait.key, scenario.table.*trait.places, trait_rule(trait.places));
  }
  if (scenario.odds) rules.push_back({"odds", odds_rule(*scenario.odds)});
  return rules;
}

}  // namespace sambiki
