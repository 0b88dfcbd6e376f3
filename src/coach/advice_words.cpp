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

/// Whether a lead is at the top, or else the bottom, of the ladder or of what the hand holds.
bool leads_extreme(const SeatView& view, const Move& move, bool top) {
  const auto height = [&](const Move& play) {
    const int step = rung(play.pose.value_or(Pose::back), view.table.scenario().table.inverted);
    return top ? step : kPoseCount - 1 - step;
  };
  if (!view.table.trick().empty()) return false;
  const std::vector<Move> legal = view.legal().list();
  return (top && height(move) >= kPoseCount / 2) ||
         std::none_of(legal.begin(), legal.end(), [&](const Move& other) {
           return other.kind == MoveKind::play && height(other) > height(move);
         });
}

/// Above zero if `move` is likelier than `other` to take the trick, and zero if that is unclear.
int extra_grip(const SeatView& view, const Move& move, const Move& other) {
  const auto power = [&](const Move& play) {
    return strength({{play.colour, play.pose.value_or(Pose::back)}, play.banana},
                    view.table.led().value_or(play.colour), view.table.scenario().table.inverted);
  };
  const int extra = power(move) - power(other);
  if (view.table.trick().empty()) {
    return move.colour == other.colour || leads_extreme(view, move, extra > 0) ? extra : 0;
  }
  const auto wins = view.would_win(move);
  const bool same_fate = wins && wins == view.would_win(other) && (!*wins || plays_last(view));
  return same_fate ? 0 : extra;
}

Text grip_reason(const SeatView& view, const Move& move, const Move& other, bool stronger) {
  const bool extreme = leads_extreme(view, move, stronger);
  const auto wins = view.would_win(move);
  if (!stronger) {
    Text deed{"it is less likely to take the trick", "tem menos chance de levar a vaza"};
    if (wins == false) deed = {"it stays out of the trick", "fica fora da vaza"};
    if (extreme) {
      deed = {"it leads low, to try to lose the trick",
              "abre com um macaco fraco, para tentar perder a vaza"};
    }
    return for_ducking(view, deed, as_played(other));
  }
  Text deed{"it is more likely to take the trick", "tem mais chance de levar a vaza"};
  if (wins == true && plays_last(view)) deed = {"it takes the trick", "leva a vaza"};
  if (extreme) {
    deed = {"it leads high, to try for the trick", "abre com um macaco forte, para tentar a vaza"};
  }
  if (move.banana) deed = Text{"as a trump ", "como trunfo, "} + deed;
  return for_taking(view, deed, as_played(move));
}

/// An open goal that counts one of two monkeys and not the other: either one that counts every
/// monkey of a trick, or one that looks only at the winner.
std::optional<Text> filter_reason(const SeatView& view, const Move& move, const Move& other,
                                  bool every_monkey) {
  const Table& table = view.table;
  if (!every_monkey && view.would_win(move) == false) return std::nullopt;
  for (const Goal& goal : table.scenario().goals) {
    if (counts_every_monkey(goal.count) != every_monkey) continue;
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
  if (auto reason = filter_reason(view, move, other, true)) return reason;
  if (const int grip = extra_grip(view, move, other); grip != 0) {
    return grip_reason(view, move, other, grip > 0);
  }
  if (auto reason = filter_reason(view, move, other, false)) return reason;
  if (move.colour != other.colour) return colour_reason(view, move, other);
  return std::nullopt;
}

Text signal_reason(const SeatView& view, Signal signal) {
  switch (signal) {
    case Signal::want:
      return for_taking(view, {"it asks the others for the trick", "pede aos outros a vaza"}, {});
    case Signal::avoid:
      return for_ducking(view, {"it offers the others the trick", "oferece aos outros a vaza"}, {});
    case Signal::nothing: break;
  }
  return {"With this hand it is best to leave the others free to choose.",
          "Com esta mão, é melhor deixar os outros livres para escolher."};
}

std::optional<Text> reason_of_kind(const SeatView& view, const Move& move, const Move& other) {
  switch (move.kind) {
    case MoveKind::bid:
      return Text{"That bid suits these colours best.",
                  "É a aposta que mais combina com estas cores."};
    case MoveKind::reroll:
      return Text{"These poses are poor for this trick, so a new roll is worth a banana.",
                  "Estas posições são ruins para esta vaza, e rolar de novo vale uma banana."};
    case MoveKind::show:
      return Text{"It is worth a banana for the others to know this hand.",
                  "Vale uma banana os outros conhecerem esta mão."};
    case MoveKind::say:
      if (other.kind != MoveKind::say) break;
      return signal_reason(view, move.signal);
    case MoveKind::play:
      if (other.kind != MoveKind::play) break;
      return play_reason(view, move, other);
  }
  return std::nullopt;
}

/// The free move whose contrast with the advice says most: the worst, or if the advice spends a
/// banana, the best. Null if that one is about as good.
const RatedMove* foil_for(const std::vector<RatedMove>& options) {
  const RatedMove& best = options.front();
  const RatedMove* foil = &best;
  for (const RatedMove& option : options) {
    if (option.move.costs_banana()) continue;
    foil = &option;
    if (best.move.costs_banana()) break;
  }
  return best.chance - foil->chance >= kLeastGap ? foil : nullptr;
}

}  // namespace

Text points_text(double change) {
  return so_many(static_cast<int>(std::lround(std::abs(change) * 100)), {"point", "ponto"},
                 {"points", "pontos"});
}

std::optional<Text> contrast_text(const SeatView& view, const Move& better, const Move& worse) {
  if (auto reason = reason_of_kind(view, better, worse)) return reason;
  if (better.costs_banana() || !worse.costs_banana()) return std::nullopt;
  return Text{"It keeps the banana for when it is needed more.",
              "Guarda a banana para quando fizer mais falta."};
}

Text advice_text(const SeatView& view, const std::vector<RatedMove>& options) {
  if (options.size() == 1) return {"It is the only move there is.", "É a única jogada possível."};
  if (doomed(view.table)) {
    return {"The goals can no longer all be met, so any move will do.",
            "Não dá mais para cumprir todos os objetivos, então qualquer jogada serve."};
  }
  const RatedMove& best = options.front();
  if (const RatedMove* foil = foil_for(options)) {
    const auto contrast = contrast_text(view, best.move, foil->move);
    if (contrast && !best.move.costs_banana()) return *contrast;
    const Text gap = points_text(best.chance - foil->chance);
    if (contrast) {
      return *contrast +
             fill({" The banana adds about {0}.", " A banana soma cerca de {0}."}, {gap});
    }
    return fill({"The chance is about {0} lower if the move is to {1}.",
                 "A chance cai cerca de {0} se a jogada for {1}."},
                {gap, move_text(foil->move)});
  }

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
