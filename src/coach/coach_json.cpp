#include "coach/coach_json.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>

#include "notation/record.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

double four_decimals(double chance) {
  constexpr double kScale = 10'000;
  return static_cast<double>(std::lround(chance * kScale)) / kScale;
}

Text move_name(const Move& move) { return capitalised(move_text(move)); }

std::string_view cause_word(Cause cause) {
  if (cause == Cause::luck) return "luck";
  return cause == Cause::move ? "move" : "round";
}

void write_step(JsonWriter& out, const ReviewStep& step) {
  out.begin_object().field("event", step.event).field("round", step.round + 1);
  out.field("kind", cause_word(step.cause));
  out.field("seat", step.move ? std::optional(step.move->seat) : std::nullopt);
  out.field("chance", four_decimals(step.chance)).field("change", four_decimals(step.change));
  if (step.move) write_move(out.field("name", move_name(*step.move)).key("move"), *step.move);
  if (step.verdict) out.field("cost", four_decimals(step.cost())).field("why", step.why);
  if (step.verdict && step.cost() > 0) {
    const Move& better = step.verdict->best.move;
    write_move(out.field("better_name", move_name(better)).key("better"), better);
  }
  out.end_object();
}

void write_find(JsonWriter& out, const std::optional<Find>& find) {
  if (!find) {
    out.value(nullptr);
    return;
  }
  out.begin_object().field("event", find->event).field("round", find->round + 1);
  out.field("seat", find->move.seat).field("gain", four_decimals(find->gain));
  write_move(out.field("name", move_name(find->move)).key("move"), find->move);
  write_move(out.field("obvious_name", move_name(find->obvious)).key("obvious"), find->obvious);
  out.field("why", find->why).end_object();
}

template <class T>
std::optional<T> unless(bool withheld, T value) {
  return withheld ? std::nullopt : std::optional(value);
}

void write_credit(JsonWriter& out, const Credit& credit, bool withheld) {
  out.begin_object().field("private", withheld).field("sound", credit.sound);
  out.field("choices", unless(withheld, credit.choices));
  out.field("accuracy", unless(!credit.accuracy, four_decimals(credit.accuracy.value_or(0))));
  write_find(out.key("find"), credit.find);
  out.end_object();
}

}  // namespace

std::string hint_json(const Hint& hint, int turn, Language asked) {
  JsonWriter out(asked);
  write_move(out.begin_object().key("move"), hint.move);
  out.field("name", move_name(hint.move)).field("turn", turn);
  out.field("chance", four_decimals(hint.chance)).field("why", hint.why);
  out.field("rough", hint.rough);
  out.key("options").begin_array();
  for (const RatedMove& option : hint.options) {
    write_move(out.begin_object().key("move"), option.move);
    out.field("chance", four_decimals(option.chance)).end_object();
  }
  return out.end_array().end_object().take();
}

std::string review_json(const Review& review, Language asked) {
  JsonWriter out(asked);
  const bool partial = !review.withheld.empty();
  out.begin_object().field("start", four_decimals(review.start)).field("summary", review.summary());
  out.field("luck", unless(partial, four_decimals(review.luck)));
  out.field("moves", unless(partial, four_decimals(review.moves)));
  out.field("added", four_decimals(review.added)).field("rough", review.rough);
  out.key("players").begin_array();
  for (const Seat seat : kSeats) {
    write_credit(out, review.credit[seat], review.withheld.contains(seat));
  }
  write_find(out.end_array().key("best_find"), review.best_find);
  out.key("steps").begin_array();
  for (const ReviewStep& step : review.steps) write_step(out, step);
  out.end_array().key("costliest");
  if (const ReviewStep* costliest = review.costliest()) {
    write_step(out, *costliest);
  } else {
    out.value(nullptr);
  }
  return out.end_object().take();
}

std::string plan_json(const TeamPlan& plan, int game) {
  JsonWriter out;
  out.begin_object().field("game", game).field("round", std::min(plan.round + 1, kRounds));
  out.field("hopeless", plan.hopeless).field("taker", plan.taker).key("stay_out").begin_array();
  for (const Seat seat : kSeats) {
    if (plan.stay_out.contains(seat)) out.value(seat);
  }
  out.end_array().key("needs").begin_array();
  for (const int needs : plan.needs) out.value(needs);
  return out.end_array().end_object().take();
}

}  // namespace sambiki
