// Every code of locales/*/program/errors.json, which holds their messages, with its status. A test
// keeps the two alike. Released codes and statuses never change.

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "notation/json_writer.hpp"
#include "notation/text.hpp"
#include "service/http/message.hpp"

namespace sambiki {
namespace {

struct RefusalRow {
  std::string_view code;
  int status;
};

// clang-format off
const std::initializer_list<RefusalRow> kRefusals = {
    {"bad_date", 400}, {"bad_json", 400}, {"bad_request", 400},

    {"bad_secret", 401}, {"bad_token", 401}, {"token_required", 401},

    {"bad_host", 403}, {"bad_origin", 403}, {"claim_pending", 403}, {"not_host", 403},
    {"not_your_turn", 403},

    {"no_such_game", 404}, {"no_such_group", 404}, {"no_such_own_scenario", 404},
    {"no_such_puzzle", 404}, {"no_such_report", 404}, {"no_such_room", 404}, {"no_such_route", 404},

    {"method_not_allowed", 405},

    {"cannot_listen", 409}, {"cannot_undo", 409}, {"game_in_progress", 409}, {"group_decides", 409},
    {"name_taken", 409}, {"no_such_claim", 409}, {"not_away", 409}, {"not_doomed", 409},
    {"not_over", 409}, {"not_playing", 409}, {"port_busy", 409}, {"room_full", 409},
    {"seat_claimed", 409}, {"seat_empty", 409}, {"seat_taken", 409}, {"sharing_fixed", 409},
    {"mission_due", 409}, {"stale_game", 409}, {"stale_turn", 409},

    {"too_large", 413},

    // A fault in a move, a scenario, a record or a save.
    {"bad_bananas", 422}, {"bad_bid", 422}, {"bad_chapter", 422}, {"bad_deal", 422},
    {"bad_event", 422}, {"bad_file_name", 422}, {"bad_hand", 422}, {"bad_key", 422},
    {"bad_mode", 422}, {"bad_monkey", 422}, {"bad_name", 422}, {"bad_no_lead", 422},
    {"bad_odds", 422}, {"bad_order", 422}, {"bad_roll", 422}, {"bad_show", 422}, {"bad_time", 422},
    {"bad_toml", 422}, {"banana_limit", 422}, {"bid_due", 422}, {"bid_needs_player", 422},
    {"blind_pose", 422}, {"campaign_too_large", 422}, {"compares_with_itself", 422},
    {"comparison_needs_place", 422}, {"curly_quotes", 422}, {"deal_due", 422},
    {"duplicate_file", 422}, {"duplicate_key", 422}, {"empty", 422}, {"empty_campaign", 422},
    {"empty_list", 422}, {"game_over", 422}, {"group_exists", 422}, {"masked", 422},
    {"missing_key", 422}, {"missing_quotes", 422}, {"must_follow", 422}, {"needs_boolean", 422},
    {"needs_format_2", 422}, {"needs_hands", 422}, {"needs_integer", 422}, {"needs_list", 422},
    {"needs_number", 422}, {"needs_reaction", 422}, {"needs_table", 422}, {"needs_text", 422},
    {"needs_three", 422}, {"needs_token", 422}, {"needs_true", 422}, {"no_bananas", 422},
    {"no_bound", 422}, {"no_goals", 422}, {"no_lead", 422}, {"no_rolls", 422}, {"no_signals", 422},
    {"no_such_deal", 422}, {"no_such_scenario", 422}, {"not_a_save", 422}, {"not_in_hand", 422},
    {"not_text", 422}, {"open_quote", 422}, {"out_of_range", 422}, {"play_due", 422},
    {"pose_missing", 422}, {"reroll_not_allowed", 422}, {"roll_due", 422}, {"save_damaged", 422},
    {"save_newer", 422}, {"show_not_allowed", 422}, {"talk_due", 422}, {"too_deep", 422},
    {"too_long", 422}, {"too_many_goals", 422}, {"too_many_ordered_goals", 422},
    {"trump_not_allowed", 422}, {"trump_on_colour", 422}, {"unknown_bot", 422},
    {"unknown_format", 422}, {"unknown_key", 422}, {"unknown_word", 422}, {"wrong_mask", 422},
    {"already_trump", 422}, {"bad_goal", 422}, {"bad_pass", 422}, {"bad_take", 422},
    {"bad_tell", 422}, {"bad_turn", 422}, {"blind_turn", 422}, {"draft_due", 422},
    {"house_rules", 422}, {"must_take", 422}, {"no_tells", 422}, {"one_banana", 422},
    {"pass_due", 422}, {"too_many_entries", 422}, {"turn_not_allowed", 422},

    {"upgrade_required", 426},

    {"busy", 429}, {"too_many_guesses", 429}, {"too_many_requests", 429}, {"too_many_rooms", 429},

    {"headers_too_large", 431},

    // Our own fault, and what only the commands refuse.
    {"bad_option", 500}, {"bad_public_url", 500}, {"cannot_read", 500}, {"cannot_write", 500},
    {"data_in_use", 500}, {"end_of_input", 500}, {"fault", 500}, {"interrupted", 500},
    {"bot_failed", 500}, {"no_data_folder", 500}, {"page_unreadable", 500},

    {"cannot_save", 507}, {"data_unwritable", 507},
};
// clang-format on

int status_of(const Error& error) {
  // A fault at some event of an uploaded record is the record's, whatever rule it names.
  if (error.details.contains("event")) return 422;
  const auto* row = std::find_if(kRefusals.begin(), kRefusals.end(),
                                 [&](const RefusalRow& each) { return each.code == error.code; });
  return row == kRefusals.end() ? 500 : row->status;
}

}  // namespace

Response refusal(const Error& error) {
  // A refusal may quote bytes that are not text.
  const auto sound = [](std::string_view text) { return utf8_of(code_points(text)); };
  JsonWriter out;
  out.begin_object().field("error", error.code).field("message", sound(error.message));
  out.key("text").begin_object();
  for (const Language language : languages())
    out.field(language.tag, sound(error.text.in(language)));
  out.end_object();
  if (error.line > 0) out.field("line", error.line);
  if (!error.details.empty()) {
    out.key("details").begin_object();
    for (const auto& [name, value] : error.details) out.field(name, sound(value));
    out.end_object();
  }
  return {status_of(error), out.end_object().take()};
}

}  // namespace sambiki
