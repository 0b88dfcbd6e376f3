#include "notation/field.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "notation/keywords.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

std::optional<int> look_up(std::string_view typed, const Spellings& words) {
  for (const Spelling& spelling : words) {
    if (spelling.word == typed) return spelling.meaning;
  }
  const std::string folded = fold_keyword(typed);
  for (const Spelling& spelling : words) {
    if (fold_keyword(spelling.word) == folded) return spelling.meaning;
  }
  return std::nullopt;
}

[[noreturn]] void refuse_unknown(const Field& field, std::string_view code, std::string_view typed,
                                 const Spellings& words) {
  std::vector<std::string_view> candidates;
  std::string choices;
  for (const Spelling& spelling : words) {
    const bool canonical = spelling.meaning == static_cast<int>(candidates.size());
    if (canonical) choices += fmt::format("{}{}", choices.empty() ? "" : ", ", spelling.word);
    candidates.push_back(spelling.word);
  }
  const std::string nearest(nearest_word(typed, candidates));
  field.refuse(error_of(code, {{"word", excerpt(typed)},
                               {"part", field.title()},
                               {"nearest", nearest},
                               {"choices", choices}}));
}

/// A number, or one that was put in quotes.
std::optional<double> number_in(const Json& value) {
  if (value.is_number()) return value.get<double>();
  if (!value.is_string()) return std::nullopt;
  const Result<Json> inner = parse_json_text(value.get_ref<const std::string&>(), 0, nullptr);
  return inner && inner->is_number() ? std::optional(inner->get<double>()) : std::nullopt;
}

/// The word that was typed without quotes, or nothing.
std::string unquoted_word(const Json& value) {
  return value.is_binary() ? std::string(value.get_binary().begin(), value.get_binary().end()) : "";
}

Text as_typed(const Json& value) {
  if (value.is_binary() && value.get_binary().empty()) return phrase("faults:part.date");
  if (value.is_binary()) return verbatim(excerpt(unquoted_word(value)));
  // JSON has no inf.
  if (value.is_number_float()) return verbatim(fmt::format("{}", value.get<double>()));
  // Written out, a list or a table could show what stands in for a word without quotes.
  if (value.is_structured())
    return phrase(value.is_array() ? "faults:part.list" : "faults:part.table");
  return verbatim(excerpt(write_json(value)));
}

}  // namespace

Spellings synonyms(Colour /*type*/) {
  return {{"gray", index(Colour::grey)},
          {"marrom", index(Colour::brown)},
          {"branco", index(Colour::white)},
          {"cinza", index(Colour::grey)}};
}

Spellings synonyms(Pose /*type*/) {
  return {{"de costas", index(Pose::back)},
          {"deitado de costas", index(Pose::back)},
          {"em pé", index(Pose::standing)},
          {"de pé", index(Pose::standing)},
          {"de lado", index(Pose::side)},
          {"ponta-cabeça", index(Pose::upside_down)},
          {"de ponta-cabeça", index(Pose::upside_down)}};
}

bool Field::boolean() const {
  if (value_->is_boolean()) return value_->get<bool>();
  if (!value_->is_string()) refuse_type("needs_boolean");
  return meaning(spellings(Keywords<2>{"true", "false"})) == 0;
}

int Field::integer(int least, int most) const {
  const std::optional<double> number = number_in(*value_);
  if (!number || *number != std::floor(*number)) refuse_type("needs_integer");
  if (*number < least || *number > most) {
    refuse(error_of(
        "out_of_range",
        {{"key", name_}, {"least", least}, {"most", most}, {"given", fmt::format("{}", *number)}}));
  }
  return static_cast<int>(*number);
}

double Field::number() const {
  const std::optional<double> number = number_in(*value_);
  if (!number || !std::isfinite(*number)) refuse_type("needs_number");
  return *number;
}

const std::string& Field::text() const {
  if (const std::string word = unquoted(); !word.empty()) {
    refuse(error_of("missing_quotes", {{"word", excerpt(word)}}));
  }
  if (!value_->is_string()) refuse_type("needs_text");
  return value_->get_ref<const std::string&>();
}

std::string Field::unquoted() const {
  std::string word = unquoted_word(*value_);
  if (word.ends_with('"') || word.ends_with('\'')) word.pop_back();
  return word;
}

std::vector<Field> Field::items() const {
  if (!value_->is_array()) return {*this};
  std::vector<Field> list;
  for (const Json& item : *value_) {
    list.emplace_back(item, name_, lines_, child_path(path_, std::to_string(list.size())));
  }
  return list;
}

Fields Field::table(const Spellings& keys) const { return members(keys, true); }
Fields Field::open_table(const Spellings& keys) const { return members(keys, false); }

Fields Field::members(const Spellings& keys, bool strict) const {
  if (!value_->is_object()) refuse_type("needs_table");
  std::vector<Field> found;
  for (auto member = value_->begin(); member != value_->end(); ++member) {
    const std::optional<int> known = look_up(member.key(), keys);
    const Field field(*member, known ? keys[*known].word : name_, lines_,
                      child_path(path_, member.key()));
    if (!known && strict) refuse_unknown(field, "unknown_key", member.key(), keys);
    // A form that is filled in by a program leaves null where a person would leave nothing.
    if (!known || member->is_null()) continue;
    const auto same_key = [&](const Field& other) { return other.name_ == field.name_; };
    if (std::any_of(found.begin(), found.end(), same_key)) {
      field.refuse(error_of("duplicate_key", {{"key", field.name_}}));
    }
    found.push_back(field);
  }
  return {*this, std::move(found)};
}

int Field::meaning(const Spellings& words) const {
  const std::optional<int> known = look_up(text(), words);
  if (known) return *known;
  if (has_curly_quote(text())) refuse(curly_quotes(0));
  refuse_unknown(*this, "unknown_word", text(), words);
}

Text Field::title() const {
  return phrase("faults:part.named", {{"name", name_}, {"context", name_}});
}

void Field::refuse(Error error) const {
  error.details.emplace("key", name_);
  error.details["path"] = terminal_safe(path_);
  if (lines_ != nullptr && lines_->contains(path_)) error.line = lines_->at(path_);
  throw Misread(std::move(error));
}

void Field::refuse_type(std::string_view code) const {
  refuse(error_of(code, {{"part", title()}, {"given", as_typed(*value_)}}));
}

const Field* Fields::find(std::string_view key) const {
  for (const Field& member : members_) {
    if (member.name() == key) return &member;
  }
  return nullptr;
}

const Field& Fields::need(std::string_view key) const {
  if (const Field* member = find(key)) return *member;
  table_.refuse(error_of("missing_key", {{"part", table_.title()}, {"key", key}}));
}

int check_format(const Field& document, int newest) {
  const Fields fields = document.open_table({{"format"}});
  const Field* format = fields.find("format");
  const int number = format != nullptr ? format->integer(0, std::numeric_limits<int>::max()) : 1;
  if (number >= 1 && number <= newest) return number;
  const std::string given = std::to_string(number);
  format->refuse(error_of("unknown_format",
                          {{"part", document.title()}, {"format", given}, {"newest", newest}}));
}

}  // namespace sambiki
