#include "planner/scene.hpp"

#include <vector>

namespace sambiki {
namespace {

/// What granting a request adds to an ending's worth, as a share of it.
constexpr float kGranted = 0.3F;
/// The same while a later speaker decides what to ask for, when it should give way less.
constexpr float kGrantedInReply = 0.2F;
/// How much of that is granted to a person, who may be mistaken, and by one, who may not listen.
constexpr float kGrantedToPerson = 0.3F;
constexpr float kGrantedByPerson = 0.25F;

}  // namespace

Scene::Made::Made(const Scene& scene, const Insight& known)
    : insight(known),
      search(scene.situation_.plan.rules(), scene.situation_.plan.beliefs(), scene.future_, arena,
             scene.situation_.position, known) {}

Scene::Scene(const Situation& situation, Future& future, const SeatView& view, const Signals& said,
             const float* told)
    : situation_(situation),
      future_(future),
      view_(view),
      said_(said),
      told_(told),
      me_(view.legal()[0].seat),
      turn_(distance(view.table.leader(), me_)),
      group_(situation.plan.beliefs()
                 .workings(*situation.position.belief)
                 .holding(turn_, view.hands[me_].split())) {}

Scene::Tilt Scene::tilt_of(const Signals& said, Seat listener, float asked) const {
  const SeatSet people = situation_.company.people;
  Tilt tilt = Insight{}.tilt;
  for (const Seat speaker : kSeats) {
    if (speaker != listener && !view_.table.hears(listener, speaker)) continue;
    const bool unheeded = speaker != listener && people.contains(listener);
    const float factor = 1 + asked * (people.contains(speaker) ? kGrantedToPerson : 1) *
                                 (unheeded ? kGrantedByPerson : 1);
    const int turn = distance(view_.table.leader(), speaker);
    if (said[speaker] == Signal::want) tilt[turn] = factor;
    if (said[speaker] == Signal::avoid) tilt[turn] = 1 / factor;
  }
  return tilt;
}

/// A seat knows why it spoke, so its own request does not sway it.
Scene::Tilt Scene::requests() const {
  const bool replies = view_.table.phase() == Phase::talk;
  Tilt tilt = tilt_of(view_.heard, me_, replies ? kGrantedInReply : kGranted);
  tilt[turn_] = 1;
  return tilt;
}

/// How another seat plays, with any hand.
TrickSearch& Scene::search_of(Seat other) {
  const Table& table = view_.table;
  Insight insight = situation_.common;
  insight.tilt = tilt_of(said_, other, kGranted);
  if (told_ != nullptr && table.hears(other, me_)) insight.weights = told_;
  for (Made& made : others_) {
    if (made.insight.tilt == insight.tilt && made.insight.weights == insight.weights) {
      return made.search;
    }
  }
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Seat seat = after(table.leader(), turn);
    if (insight.tilt[turn] == 1 || table.rerolls(seat) > 0) continue;
    insight.thought[turn] = &situation_.plan.rules().leaning(
        (insight.tilt[turn] > 1) != table.inverted(), situation_.company.people.contains(seat));
  }
  return others_.emplace_back(*this, insight).search;
}

TrickSearch& Scene::search(bool swayed) {
  swayed = swayed && asked();
  std::optional<Made>& made = own_[swayed ? 1 : 0];
  if (made) return made->search;
  Insight insight = situation_.common;
  if (swayed) insight.tilt = requests();
  const SeenHand& hand = view_.hands[me_];
  insight.seen[turn_] = hand.sight() == Sight::all ? std::optional(hand.hand()) : std::nullopt;
  insight.weights = situation_.own.data();
  insight.only = &group_;
  for (int turn = 0; turn < kSeatCount; ++turn) {
    const Seat seat = after(view_.table.leader(), turn);
    if (seat != me_ && !view_.table.has_played(seat)) insight.followed[turn] = &search_of(seat);
  }
  return made.emplace(*this, insight).search;
}

double Scene::worth(bool swayed) {
  std::vector<float> values(situation_.own.size());
  search(swayed).values(values.data());
  return group_.mean(values, situation_.own);
}

double Scene::takes() {
  double mine = 0;
  double all = 1e-300;
  search(true).flow(situation_.own.data(), [&](const Ending& ending, const float* by_deal) {
    if (ending.node == kLost) return;
    for (const std::size_t deal : group_.deals) {
      all += by_deal[deal];
      mine += ending.winner == turn_ ? by_deal[deal] : 0;
    }
  });
  return mine / all;
}

}  // namespace sambiki
