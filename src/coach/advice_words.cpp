#include "coach/advice_words.hpp"

#include <algorithm>
#include <cmath>

#include "coach/stakes.hpp"
#include "rules/progress.hpp"
#include "words/goals.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

SeenPlay as_played(const Move& move) { return {move.colour, move.pose, move.banana}; }

bool plays_last(const SeatView& view) { return view.table.trick().size() == kSeatCount - 1; }

Text with_goal(const Text& words, const Goal& goal) {
  return capitalised(words) + verbatim(": “") + goal_text(goal) + verbatim("”");
}

/// What the trick means for each other seat that may still take it.
std::vector<Stakes> stakes_of_others(const SeatView& view) {
  const Table& table = view.table;
  std::vector<Stakes> stakes;
  for (const Seat seat : {after(*view.viewer), after(*view.viewer, 2)}) {
    if (!table.has_played(seat)) {
      stakes.push_back(stakes_of(table, seat, std::nullopt));
    } else if (view.winning() == seat) {
      stakes.push_back(stakes_of(table, seat, view.played(distance(table.leader(), seat))));
    }
  }
  return stakes;
}

/// Finishes `deed`, a try for the trick with `play`, by a goal that it serves.
Text for_taking(const SeatView& view, const Text& deed, std::optional<SeenPlay> play) {
  const Stakes own = stakes_of(view.table, *view.viewer, play);
  if (own.breaks != nullptr) return sentence(deed);
  if (own.helps != nullptr) {
    return with_goal(deed + Text{", which counts towards a goal", ", que conta para um objetivo"},
                     *own.helps);
  }
  for (const Stakes& other : stakes_of_others(view)) {
    if (other.breaks == nullptr) continue;
    return with_goal(deed + Text{", which could break a goal if another player won it",
                                 ", que poderia estragar um objetivo se outro jogador a ganhasse"},
                     *other.breaks);
  }
  return sentence(deed);
}

/// The same for keeping out of a trick that `play` might have won.
Text for_ducking(const SeatView& view, const Text& deed, std::optional<SeenPlay> play) {
  if (const Goal* goal = stakes_of(view.table, *view.viewer, play).breaks) {
    return with_goal(deed + Text{", since winning it could break a goal",
                                 ", pois ganhá-la poderia estragar um objetivo"},
                     *goal);
  }
  for (const Stakes& other : stakes_of_others(view)) {
    if (other.helps == nullptr || other.breaks != nullptr) continue;
    return with_goal(deed + Text{", which another player can use for a goal",
                                 ", que serve a outro jogador para um objetivo"},
                     *other.helps);
  }
  return sentence(deed);
}

/// Above zero if `move` is likelier than `other` to take the trick, and zero if that is unclear.
int extra_grip(const SeatView& view, const Move& move, const Move& other) {
  const bool leads = view.table.trick().empty();
  const auto wins = view.would_win(move);
  const auto other_wins = view.would_win(other);
  if (!leads && wins && wins == other_wins && (!*wins || plays_last(view))) return 0;
  const auto power = [&](const Move& play) {
    return strength({{play.colour, play.pose.value_or(Pose::back)}, play.banana},
                    view.table.led().value_or(play.colour), view.table.scenario().table.inverted);
  };
  return power(move) - power(other);
}

Text grip_reason(const SeatView& view, const Move& move, const Move& other, bool stronger) {
  const bool leads = view.table.trick().empty();
  const auto wins = view.would_win(move);
  if (!stronger) {
    const Text deed =
        wins == false ? Text{"it stays out of the trick", "fica fora da vaza"}
        : leads       ? Text{"it leads low, to try to lose the trick",
                       "abre com um macaco fraco, para tentar perder a vaza"}
                : Text{"it is less likely to take the trick", "tem menos chance de levar a vaza"};
    return for_ducking(view, deed, as_played(other));
  }
  Text deed = leads
                  ? Text{"it leads high, to try for the trick",
                         "abre com um macaco forte, para tentar a vaza"}
                  : Text{"it is more likely to take the trick", "tem mais chance de levar a vaza"};
  if (wins == true && plays_last(view)) deed = {"it takes the trick", "leva a vaza"};
  if (move.banana) deed = Text{"as a trump ", "como trunfo, "} + deed;
  return for_taking(view, deed, as_played(move));
}

/// An open goal that counts one of two monkeys and not the other.
std::optional<Text> filter_reason(const SeatView& view, const Move& move, const Move& other) {
  const Table& table = view.table;
  for (const Goal& goal : table.scenario().goals) {
    // Most goals look only at the monkey that wins.
    if (goal.count != Count::monkeys && view.would_win(move) == false) continue;
    const auto counts = counts_for(table, goal, as_played(move));
    const auto other_counts = counts_for(table, goal, as_played(other));
    if (!counts || !other_counts || counts == other_counts) continue;
    if (status(table, goal) != Status::open) continue;
    return with_goal(*counts ? Text{"it is the kind of monkey that a goal counts",
                                    "é o tipo de macaco que um objetivo conta"}
                             : Text{"it keeps back the kind of monkey that a goal counts",
                                    "guarda o tipo de macaco que um objetivo conta"},
                     goal);
  }
  return std::nullopt;
}

Text colour_reason(const SeatView& view, const Move& move, const Move& other) {
  if (view.hands[move.seat].split().count(move.colour) > 1) {
    return fill({"It parts with a {0} monkey, and keeps the {1} for later rounds.",
                 "Gasta um macaco {0} e guarda o {1} para as próximas rodadas."},
                {colour_name(move.colour), colour_name(other.colour)});
  }
  return fill({"It is the last {0} monkey in the hand, which then never has to follow that colour.",
               "É o último macaco {0} da mão, que assim não precisa mais seguir essa cor."},
              {colour_name(move.colour)});
}

std::optional<Text> play_reason(const SeatView& view, const Move& move, const Move& other) {
  if (const int grip = extra_grip(view, move, other); grip != 0) {
    return grip_reason(view, move, other, grip > 0);
  }
  if (other.banana && !move.banana) return std::nullopt;
  if (auto reason = filter_reason(view, move, other)) return reason;
  if (move.colour != other.colour) return colour_reason(view, move, other);
  return std::nullopt;
}

std::optional<Text> signal_reason(const SeatView& view, Signal signal) {
  switch (signal) {
    case Signal::want:
      return for_taking(view, {"it asks the others for the trick", "pede aos outros a vaza"}, {});
    case Signal::avoid:
      return for_ducking(view, {"it offers the others the trick", "oferece aos outros a vaza"}, {});
    case Signal::nothing: break;
  }
  return std::nullopt;
}

std::optional<Text> fact_for(const SeatView& view, const Move& move, const Move& other) {
  if (move.kind == MoveKind::say) return signal_reason(view, move.signal);
  if (move.kind != MoveKind::play || other.kind != MoveKind::play) return std::nullopt;
  return play_reason(view, move, other);
}

/// For when no fact tells two moves apart.
Text gap_reason(const RatedMove& better, const RatedMove& worse) {
  Text pattern{"The chance is about {0} lower if the move is to {1}.",
               "A chance cai cerca de {0} se a jogada for {1}."};
  if (better.move.kind == MoveKind::reroll) {
    pattern = {
        "These poses are poor for this trick: a new roll adds about {0} of chance.",
        "Estas posições são ruins para esta vaza: rolar de novo soma cerca de {0} de chance."};
  } else if (better.move.kind == MoveKind::show) {
    pattern = {"The others can play around a hand that they see, which adds about {0} of chance.",
               "Vendo a mão, os outros jogam melhor, o que soma cerca de {0} de chance."};
  } else if (worse.move.costs_banana() && !better.move.costs_banana()) {
    pattern = {"It keeps the banana: the chance is about {0} lower if the move is to {1}.",
               "Guarda a banana: a chance cai cerca de {0} se a jogada for {1}."};
  } else if (better.move.kind == MoveKind::bid) {
    pattern = {"It suits these colours: the chance is about {0} lower if the move is to {1}.",
               "Combina com estas cores: a chance cai cerca de {0} se a jogada for {1}."};
  }
  return fill(pattern, {points_text(better.chance - worse.chance), move_text(worse.move)});
}

/// The move whose contrast with the advice says most: the worst that is free, as a rule. Against a
/// move that spends a banana it is the best free one, and against a bid the runner-up.
const RatedMove* foil_for(const std::vector<RatedMove>& options) {
  const RatedMove& best = options.front();
  const bool nearest = best.move.costs_banana() || best.move.kind == MoveKind::bid;
  const RatedMove* foil = nullptr;
  for (const RatedMove& option : options) {
    if (option.move.costs_banana()) continue;
    if (best.chance - option.chance >= kLeastGap) foil = &option;
    if (nearest && (foil != nullptr || best.move.costs_banana())) break;
  }
  return foil;
}

}  // namespace

Text points_text(double change) {
  return so_many(static_cast<int>(std::lround(std::abs(change) * 100)), {"point", "ponto"},
                 {"points", "pontos"});
}

Text contrast_text(const SeatView& view, const RatedMove& better, const RatedMove& worse) {
  auto fact = fact_for(view, better.move, worse.move);
  return fact ? std::move(*fact) : gap_reason(better, worse);
}

Text advice_text(const SeatView& view, const std::vector<RatedMove>& options) {
  if (options.size() == 1) return {"It is the only move there is.", "É a única jogada possível."};
  if (doomed(view.table)) {
    return {"The goals can no longer all be met, so any move will do.",
            "Não dá mais para cumprir todos os objetivos, então qualquer jogada serve."};
  }
  const RatedMove& best = options.front();
  if (const RatedMove* foil = foil_for(options)) return contrast_text(view, best, *foil);

  if (best.move.costs_banana()) {
    return {"The banana adds a little, though less than a point of chance.",
            "A banana ajuda um pouco, mas soma menos de um ponto de chance."};
  }
  double most = best.chance;
  bool may_spend = false;
  for (const RatedMove& option : options) {
    if (!option.move.costs_banana()) continue;
    most = std::max(most, option.chance);
    may_spend = true;
  }
  if (most - best.chance >= kLeastGap) {
    return fill(
        {"A banana would add only about {0} of chance, so keep it for a later game.",
         "Uma banana somaria só cerca de {0} de chance, então guarde-a para outra partida."},
        {points_text(most - best.chance)});
  }
  if (may_spend) {
    return {"A banana would not help here, so keep it.", "Uma banana não ajuda aqui: guarde-a."};
  }
  return {"It hardly matters: every move gives about the same chance.",
          "Tanto faz: todas as jogadas dão quase a mesma chance."};
}

}  // namespace sambiki
