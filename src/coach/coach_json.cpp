#include "coach/coach_json.hpp"

#include <cmath>

#include "notation/record.hpp"
#include "words/names.hpp"

namespace sambiki {
namespace {

double four_decimals(double chance) {
  constexpr double kScale = 10'000;
  return static_cast<double>(std::lround(chance * kScale)) / kScale;
}

Text move_name(const Move& move) { return capitalised(move_text(move)); }

void write_step_fields(JsonWriter& out, const ReviewStep& step) {
  out.field("event", step.event).field("round", step.round + 1);
  out.field("kind", step.move ? "move" : "luck");
  out.field("seat", step.move ? std::optional(step.move->seat) : std::nullopt);
  out.field("chance", four_decimals(step.chance)).field("change", four_decimals(step.change));
  if (step.move) {
    out.field("cost", four_decimals(step.cost)).field("name", move_name(*step.move));
    write_move(out.key("move"), *step.move);
  }
  if (step.better) {
    write_move(out.field("better_name", move_name(*step.better)).key("better"), *step.better);
  }
}

}  // namespace

std::string hint_json(const Hint& hint, int turn, Language asked) {
  JsonWriter out(asked);
  write_move(out.begin_object().key("move"), hint.move);
  out.field("name", move_name(hint.move)).field("turn", turn);
  out.field("chance", four_decimals(hint.chance)).field("why", hint.why);
  out.key("options").begin_array();
  for (const RatedMove& option : hint.options) {
    write_move(out.begin_object().key("move"), option.move);
    out.field("chance", four_decimals(option.chance)).end_object();
  }
  return out.end_array().end_object().take();
}

std::string review_json(const Review& review, Language asked) {
  JsonWriter out(asked);
  out.begin_object().field("start", four_decimals(review.start)).field("summary", review.summary);
  out.field("luck", four_decimals(review.luck)).field("moves", four_decimals(review.moves));
  out.key("steps").begin_array();
  for (const ReviewStep& step : review.steps) {
    write_step_fields(out.begin_object(), step);
    out.end_object();
  }
  out.end_array().key("costliest");
  if (review.costliest) {
    write_step_fields(out.begin_object(), review.costliest->step);
    out.field("why", review.costliest->why).end_object();
  } else {
    out.value(nullptr);
  }
  return out.end_object().take();
}

}  // namespace sambiki
