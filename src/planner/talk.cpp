#include "planner/talk.hpp"

#include <algorithm>
#include <deque>

namespace sambiki {
namespace {

/// What granting a request multiplies an ending's worth by.
constexpr float kGranted = 1.3F;
/// The same while a later speaker decides what to ask for, when it should give way less.
constexpr float kGrantedInReply = 1.2F;
/// What a signal must add to be worth making.
constexpr double kWorthSaying = 1e-3;

using Tilt = std::array<float, kSeatCount>;
using Signals = BySeat<std::optional<Signal>>;

class Conversation {
 public:
  Conversation(const Plan& plan, Future& future, const PublicPosition& position,
               const Insight& common, const SeatView& view)
      : plan_(plan),
        future_(future),
        position_(position),
        common_(common),
        view_(view),
        me_(view.legal()[0].seat),
        turn_(distance(view.table.leader(), me_)) {}

  std::vector<RatedMove> rate_plays() {
    std::vector<RatedMove> rated = sambiki::rate_plays(own_search(view_.heard, true), view_);
    if (others_requests() == Insight{}.tilt) return rated;
    return as_chances(std::move(rated), sambiki::rate_plays(own_search(view_.heard, false), view_));
  }

  std::vector<RatedMove> rate_speech() {
    std::vector<RatedMove> rated;
    const double in_silence = worth(own_search(view_.heard, true), position_);
    // Tilted values are not chances, so each is scaled by what silence is truly worth.
    const bool tilted = others_requests() != Insight{}.tilt;
    const double chance = tilted ? worth(own_search(view_.heard, false), position_) : in_silence;
    const auto after_saying = [&](Signal signal) {
      if (signal == Signal::nothing || in_silence <= 0) return chance;
      Signals said = view_.heard;
      said[me_] = signal;
      const double gain = worth(own_search(said, true), position_) / in_silence;
      return std::clamp(chance * gain - kWorthSaying, 0.0, 1.0);
    };
    for (const Move move : view_.legal()) {
      switch (move.kind) {
        case MoveKind::say: rated.push_back({move, after_saying(move.signal)}); break;
        case MoveKind::show: rated.push_back({move, chance_after_show()}); break;
        case MoveKind::tell:
        case MoveKind::pass:
        case MoveKind::take:
        case MoveKind::play:
        case MoveKind::reroll:
        case MoveKind::bid: break;  // These are not made in the talk.
      }
    }
    // Among equals the first is chosen, and silence should be.
    std::stable_partition(rated.begin(), rated.end(), [](const RatedMove& each) {
      return each.move.kind == MoveKind::say && each.move.signal == Signal::nothing;
    });
    return rated;
  }

 private:
  static double best(const std::vector<RatedMove>& moves) {
    double most = 0;
    for (const RatedMove& rated : moves) most = std::max(most, rated.chance);
    return most;
  }

  static std::vector<RatedMove> as_chances(std::vector<RatedMove> tilted,
                                           const std::vector<RatedMove>& plain) {
    const double scale = best(tilted) > 0 ? best(plain) / best(tilted) : 0;
    for (RatedMove& rated : tilted) rated.chance *= scale;
    return tilted;
  }

  Tilt tilt_of(const Signals& said, Seat listener, float granted) const {
    Tilt tilt = Insight{}.tilt;
    for (const Seat speaker : kSeats) {
      if (speaker != listener && !view_.table.hears(listener, speaker)) continue;
      float& factor = tilt[distance(view_.table.leader(), speaker)];
      if (said[speaker] == Signal::want) factor = granted;
      if (said[speaker] == Signal::avoid) factor = 1 / granted;
    }
    return tilt;
  }

  /// A seat knows why it spoke, so its own request does not sway it.
  Tilt others_requests() const {
    const bool replies = view_.table.phase() == Phase::talk;
    Tilt tilt = tilt_of(view_.heard, me_, replies ? kGrantedInReply : kGranted);
    tilt[turn_] = 1;
    return tilt;
  }

  TrickSearch& search(Future& future, const PublicPosition& position, const Insight& insight) {
    return searches_.emplace_back(plan_.rules(), plan_.beliefs(), future, arenas_.emplace_back(),
                                  position, insight);
  }

  /// How a seat that is swayed by `tilt` plays, with any hand.
  TrickSearch& public_search(const Tilt& tilt) {
    for (const auto& [known, made] : by_tilt_) {
      if (known == tilt) return *made;
    }
    Insight insight = common_;
    insight.tilt = tilt;
    for (int turn = 0; turn < kSeatCount; ++turn) {
      const Seat seat = after(view_.table.leader(), turn);
      if (tilt[turn] == 1 || view_.table.rerolls(seat) > 0) continue;
      insight.thought[turn] =
          tilt[turn] > 1 ? &plan_.rules().strong_misses : &plan_.rules().weak_misses;
    }
    return *by_tilt_.emplace_back(tilt, &search(future_, position_, insight)).second;
  }

  const Belief::Group& own_group(const Belief& belief) const {
    const auto& groups = plan_.beliefs().workings(belief).groups[turn_];
    const Split split = view_.hands[me_].split();
    return *std::find_if(groups.begin(), groups.end() - 1,
                         [&](const Belief::Group& group) { return group.split == split; });
  }

  std::optional<Hand> own_hand() const {
    const SeenHand& hand = view_.hands[me_];
    return hand.sight() == Sight::all ? std::optional(hand.hand()) : std::nullopt;
  }

  /// This seat's best answer, with its own hand, to what the others do when they have heard `said`.
  TrickSearch& own_search(const Signals& said, bool swayed) {
    // A search of the first trick takes megabytes, so only those that may serve again are kept.
    if (said != last_said_) {
      by_tilt_.clear();
      searches_.clear();
      arenas_.clear();
      last_said_ = said;
    }
    Insight insight = common_;
    if (swayed) insight.tilt = others_requests();
    insight.seen[turn_] = own_hand();
    insight.only = &own_group(*position_.belief);
    for (int turn = 0; turn < kSeatCount; ++turn) {
      const Seat seat = after(view_.table.leader(), turn);
      if (seat == me_ || view_.table.has_played(seat)) continue;
      insight.followed[turn] = &public_search(tilt_of(said, seat, kGranted));
    }
    return search(future_, position_, insight);
  }

  /// A search's value over the deals that this seat thinks possible.
  double worth(TrickSearch& searched, const PublicPosition& position) const {
    const Belief& belief = *position.belief;
    const bool agreed = common_.weights != nullptr && &belief == position_.belief;
    const float* weights = agreed ? common_.weights : belief.chances.data();
    std::vector<float> values(belief.size());
    searched.values(values.data());
    double sum = 0;
    double mass = 0;
    for (const std::size_t deal : own_group(belief).deals) {
      sum += static_cast<double>(weights[deal]) * values[deal];
      mass += weights[deal];
    }
    return sum / mass;
  }

  /// The colours that a show gives away stay known for the rest of the game.
  double chance_after_show() {
    SeatSet known = public_hands(view_.table);
    known.insert(me_);
    const PublicPosition shown{&plan_.beliefs().at(view_, known), position_.node,
                               std::min(view_.table.spendable() - 1, plan_.spendable())};
    Insight insight{.seen = common_.seen, .price = common_.price};
    insight.seen[turn_] = own_hand();
    Plan::Reader reader(plan_, view_.table.round());
    return worth(search(reader, shown, insight), shown);
  }

  const Plan& plan_;
  Future& future_;
  const PublicPosition& position_;
  const Insight& common_;
  const SeatView& view_;
  Seat me_;
  int turn_;
  Signals last_said_{};
  std::deque<Arena> arenas_;
  std::deque<TrickSearch> searches_;
  std::vector<std::pair<Tilt, TrickSearch*>> by_tilt_;
};

}  // namespace

std::vector<RatedMove> rate_in_round(const Plan& plan, Future& future,
                                     const PublicPosition& position, const Insight& common,
                                     const SeatView& view) {
  Conversation conversation(plan, future, position, common, view);
  return view.table.phase() == Phase::talk ? conversation.rate_speech() : conversation.rate_plays();
}

}  // namespace sambiki
