#include "planner/talk.hpp"

#include <algorithm>

#include "planner/evidence.hpp"
#include "planner/scene.hpp"

namespace sambiki {
namespace {

/// What a signal must add to be worth making, and the share of `undecided` that it may cost if it
/// says what the speaker means to do anyway, which people like to know.
constexpr float kWorthSaying = 1e-3F;
constexpr float kWorthCandour = 0.01F;
/// A seat means to take a trick that it takes this often, and to avoid one that it takes so seldom.
constexpr float kMeansToTake = 0.5F;
constexpr float kMeansToAvoid = 0.2F;

/// Worths that no search finds, as shares of `undecided`: for each signal of the next round that
/// reaches a seat in time, and in all the later rounds for a tell that nobody could have guessed.
constexpr float kWorthOfAWord = 0.02F;
constexpr float kWorthOfATell = 0.15F;
/// A tell that is this likely beforehand is better kept.
constexpr float kGuessable = 0.7F;

/// How much is left to gain at a chance of winning.
template <class Real>
Real undecided(Real chance) {
  return chance * (1 - chance);
}

/// How many seats could learn something of a later seat's roll from its signal.
int words_in_time(const Table& table, int round, Seat leader) {
  const TableRules& rules = table.scenario().table;
  if (round == kRounds || !rules.signals.contains(round)) return 0;
  const PlaceSet silent = rules.in_round(rules.mute | rules.blind | rules.open, round);
  int words = 0;
  for (int turn = 1; turn < kSeatCount; ++turn) {
    const Seat speaker = after(leader, turn);
    if (silent.contains(table.place(speaker))) continue;
    for (int early = 0; early < turn; ++early) {
      words += table.hears(after(leader, early), speaker, round) ? 1 : 0;
    }
  }
  return words;
}

/// Adds to a trick's endings the talk that follows them, which is worth most when the lead goes to
/// a seat that hears, and those after it can speak.
class TalkAhead final : public Future {
 public:
  TalkAhead(const Situation& situation, const Table& table) : situation_(situation) {
    for (int winner = 0; situation.company.reads && winner < kSeatCount; ++winner) {
      words_[winner] = words_in_time(table, table.round() + 1, after(table.leader(), winner));
    }
  }

  void fill(const Belief& belief, const Ending& ending, float* values) override {
    situation_.future.fill(belief, ending, values);
    if (words_[ending.winner] == 0) return;
    const float share = kWorthOfAWord * static_cast<float>(words_[ending.winner]);
    const auto& link = situation_.plan.beliefs().link(belief, ending.outline, ending.winner);
    for (const std::size_t deal : link.from) values[deal] += share * undecided(values[deal]);
  }

 private:
  const Situation& situation_;
  std::array<int, kSeatCount> words_{};
};

double best_chance(const std::vector<RatedMove>& moves) {
  double most = 0;
  for (const RatedMove& rated : moves) most = std::max(most, rated.chance);
  return most;
}

std::vector<RatedMove> rate_in_trick(Scene& scene, const SeatView& view) {
  std::vector<RatedMove> rated = rate_plays(scene.search(true), view);
  if (!scene.asked() || best_chance(rated) <= 0) return rated;
  const double scale = best_chance(rate_plays(scene.search(false), view)) / best_chance(rated);
  for (RatedMove& each : rated) each.chance *= scale;
  return rated;
}

Signal intent_in(Scene& scene) {
  const double takes = scene.takes();
  if (takes > kMeansToTake) return Signal::want;
  return takes < kMeansToAvoid ? Signal::avoid : Signal::nothing;
}

/// A seat's turn to talk.
class Speech {
 public:
  Speech(const Situation& situation, Future& future, const SeatView& view)
      : situation_(situation),
        future_(future),
        view_(view),
        me_(view.legal()[0].seat),
        turn_(distance(view.table.leader(), me_)) {
    Scene silence(situation, future, view, view.heard);
    swayed_ = silence.worth(true);
    chance_ = silence.worth(false);
    if (!view.table.signals() || listeners() == 0 || undecided(chance_) < kWorthSaying) return;
    intent_ = intent_in(silence);
  }

  double rate(const Move& move) const {
    if (move.kind == MoveKind::show) return after_show();
    if (swayed_ <= 0 || (move.kind == MoveKind::say && move.signal == Signal::nothing)) {
      return chance_;
    }
    return std::clamp(
        move.kind == MoveKind::tell ? after_tell(move.colour) : after_signal(move.signal), 0.0,
        1.0);
  }

 private:
  int listeners() const {
    return (view_.table.hears(after(me_), me_) ? 1 : 0) +
           (view_.table.hears(after(me_, 2), me_) ? 1 : 0);
  }

  /// Swayed values are not chances, so each is scaled by what silence is truly worth.
  double chance_in(Scene& scene) const { return chance_ * scene.worth(true) / swayed_; }

  double after_signal(Signal signal) const {
    Signals said = view_.heard;
    said[me_] = signal;
    Scene scene(situation_, future_, view_, said);
    const double chance = chance_in(scene);
    if (signal == intent_) return chance + kWorthCandour * undecided(chance_);
    // It never says one thing and then does the opposite.
    const bool lie = intent_ != Signal::nothing && intent_in(scene) == intent_;
    return (lie ? std::min(chance, chance_) : chance) - kWorthSaying;
  }

  double after_tell(Colour colour) const {
    const Belief& belief = *situation_.position.belief;
    const int count = view_.hands[me_].split().count(colour);
    std::vector<float> told(situation_.common.weights, situation_.common.weights + belief.size());
    double likely = 0;
    double all = 0;
    for (std::size_t deal = 0; deal < belief.size(); ++deal) {
      all += told[deal];
      const bool agrees = belief.deals[deal][turn_].count(colour) == count;
      likely += agrees ? told[deal] : 0;
      if (!agrees) told[deal] = std::max(told[deal] * kRuledOut, kRuledOut * kRuledOut);
    }
    const double news = (kGuessable - likely / all) * listeners() / 2;
    const double later = (kRounds - 1.0 - belief.round) / (kRounds - 1);
    Scene scene(situation_, future_, view_, view_.heard, told.data());
    return chance_in(scene) + kWorthOfATell * news * later * undecided(chance_) - kWorthSaying;
  }

  /// The colours that a show gives away stay known for the rest of the game.
  double after_show() const {
    const Plan& plan = situation_.plan;
    const SeenHand& hand = view_.hands[me_];
    PublicPosition position = situation_.position;
    position.belief = &plan.beliefs().at(view_, public_hands(view_.table) | SeatSet{me_});
    position.bananas = std::min(view_.table.spendable() - 1, plan.spendable());
    // The two beliefs list their deals in the same order.
    std::vector<float> weights;
    std::vector<float> own;
    const auto& before = plan.beliefs().workings(*situation_.position.belief);
    for (const std::size_t deal : before.holding(turn_, hand.split()).deals) {
      weights.push_back(situation_.common.weights[deal]);
      own.push_back(situation_.own[deal]);
    }
    Insight common{.weights = weights.data(),
                   .seen = situation_.common.seen,
                   .price = situation_.common.price};
    if (hand.sight() == Sight::all) common.seen[turn_] = hand.hand();
    Plan::Reader reader(plan, view_.table.round(), situation_.company);
    const Situation shown{plan, reader, position, common, own, situation_.company};
    TalkAhead future(shown, view_.table);
    return Scene(shown, future, view_, {}).worth(false);
  }

  const Situation& situation_;
  Future& future_;
  const SeatView& view_;
  Seat me_;
  int turn_;
  double swayed_ = 0;  ///< What silence is worth, with the others' requests granted,
  double chance_ = 0;  ///< and truly.
  Signal intent_ = Signal::nothing;
};

}  // namespace

std::vector<RatedMove> rate_in_round(const Situation& situation, const SeatView& view) {
  TalkAhead future(situation, view.table);
  if (view.table.phase() == Phase::play) {
    Scene scene(situation, future, view, view.heard);
    return rate_in_trick(scene, view);
  }
  const Speech speech(situation, future, view);
  std::vector<RatedMove> rated;
  for (const Move move : view.legal()) rated.push_back({move, speech.rate(move)});
  return rated;
}

}  // namespace sambiki
