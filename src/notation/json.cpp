#include "notation/json.hpp"

#include <iterator>
#include <optional>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "notation/document.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// Feeds the parser while telling `read` how far it has come, which the parser itself does not.
struct WatchedCursor {
  // NOLINTBEGIN(readability-identifier-naming): std::iterator_traits looks for these names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  std::string_view text;
  std::size_t at = 0;
  std::size_t* read = nullptr;

  char operator*() const { return text[at]; }
  bool operator==(const WatchedCursor& other) const { return at == other.at; }
  WatchedCursor& operator++() {
    *read = at++;
    return *this;
  }
};

/// The parser's own message, less its identifier, its position and its echo of the input.
std::string plain_cause(std::string_view what) {
  for (const std::string_view opening : {"] ", " - "}) {
    if (const std::size_t at = what.find(opening); at != std::string_view::npos) {
      what.remove_prefix(at + opening.size());
    }
  }
  constexpr std::size_t kLongest = 120;
  return terminal_safe(what.substr(0, std::min(what.find("; last read"), kLongest)));
}

/// Builds the tree from the parser's events, and stops it at the first breach of a limit.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, std::size_t max_depth, LineMap* lines)
      : text_(text), max_depth_(max_depth), lines_(lines) {}

  Result<Json> build() && {
    Json::sax_parse(WatchedCursor{text_, 0, &read_}, WatchedCursor{text_, text_.size()}, this);
    if (error_) return fail(*error_);
    return std::move(root_);
  }

  bool null() { return add(nullptr); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(Json::number_integer_t value) { return add(value); }
  bool number_unsigned(Json::number_unsigned_t value) { return add(value); }
  bool number_float(double value, const std::string& /*typed*/) { return add(value); }
  bool string(std::string& value) { return add(std::move(value)); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return end_array(); }
  bool end_array() {
    open_.pop_back();
    return true;
  }

  bool key(std::string& name) {
    if (open_.back().node->contains(name)) {
      return stop({.code = "duplicate_key",
                   .message = fmt::format("the key \"{}\" is given twice", excerpt(name)),
                   .details = {{"key", excerpt(name)}},
                   .line = line()});
    }
    key_ = std::move(name);
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& token, const Json::exception& cause) {
    const std::size_t from = read_ - std::min(read_, token.size());
    const bool cut_short = read_ + 1 >= text_.size();
    if (!cut_short && has_curly_quote(text_.substr(from, read_ + 3 - from))) {
      return stop(curly_quotes(line()));
    }
    const std::string why = explain(plain_cause(cause.what()));
    return stop({.code = "bad_json",
                 .message = "not valid JSON: " + why,
                 .details = {{"cause", why}},
                 .line = line()});
  }

 private:
  struct Container {
    Json* node;
    std::string path;
  };

  /// The usual slips, which the parser words badly.
  [[nodiscard]] std::string explain(std::string cause) const {
    if (open_.empty() && root_.is_structured()) {
      return "more follows the first value; give one at a time";
    }
    const std::string_view before = text_.substr(0, read_);
    const std::size_t last = before.find_last_not_of(" \t\r\n");
    const bool closes = text_[read_] == '}' || text_[read_] == ']';
    if (closes && last != std::string_view::npos && before[last] == ',') {
      return "a comma comes before a closing bracket";
    }
    if (!cause.starts_with("invalid literal")) return cause;
    const std::string_view rest = text_.substr(before.find_last_of(" \t\n,:[{\"") + 1);
    return fmt::format("unexpected \"{}\"", excerpt(rest.substr(0, rest.find_first_of(",\n"))));
  }

  /// Counts on from the last call, so that a long file is not read again for each of its values.
  int line() {
    line_ += line_at(text_.substr(counted_), read_ - counted_) - 1;
    counted_ = read_;
    return line_;
  }

  bool stop(Error error) {
    error_ = std::move(error);
    return false;
  }

  Container place(Json value) {
    if (open_.empty()) return {&(root_ = std::move(value)), ""};
    Json& parent = *open_.back().node;
    std::string path;
    if (lines_ != nullptr) {
      path =
          child_path(open_.back().path, parent.is_array() ? std::to_string(parent.size()) : key_);
      (*lines_)[path] = line();
    }
    Json& slot = parent.is_array() ? parent.emplace_back() : parent[key_];
    return {&(slot = std::move(value)), std::move(path)};
  }

  bool add(Json value) {
    place(std::move(value));
    return true;
  }

  bool open(Json container) {
    if (open_.size() >= max_depth_) return stop(too_deep(max_depth_, line()));
    open_.push_back(place(std::move(container)));
    return true;
  }

  std::string_view text_;
  std::size_t max_depth_;
  LineMap* lines_;
  std::size_t read_ = 0;
  std::size_t counted_ = 0;
  int line_ = 1;
  Json root_;
  std::vector<Container> open_;
  std::string key_;
  std::optional<Error> error_;
};

}  // namespace

Result<Json> parse_json_text(std::string_view text, std::size_t max_depth, LineMap* lines) {
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    return fail(Error{.code = "empty", .message = "there is nothing to read"});
  }
  return TreeBuilder(text, max_depth, lines).build();
}

Result<Json> parse_json(std::string_view bytes, JsonLimits limits) {
  if (bytes.size() > limits.bytes) return fail(too_large(limits.bytes));
  const Result<std::string> text = decode_text(bytes);
  if (!text) return fail(text.error());
  return parse_json_text(*text, limits.depth, nullptr);
}

Result<Json> parse_utf8_json(std::string_view bytes, JsonLimits limits) {
  if (bytes.size() > limits.bytes) return fail(too_large(limits.bytes));
  // The parser takes a zero, such as UTF-16 is full of, for the end.
  if (!is_utf8(bytes) || bytes.find('\0') != std::string_view::npos) {
    return fail("not_text", "this is not text in UTF-8");
  }
  return parse_json_text(bytes, limits.depth, nullptr);
}

std::string write_json(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Error in_file(std::string_view file, Error error) {
  std::string where = terminal_safe(file);
  if (!file.empty()) error.details["file"] = where;
  if (error.line > 0) where += fmt::format("{}line {}", file.empty() ? "" : ", ", error.line);
  if (!where.empty()) error.message = where + ": " + error.message;
  return error;
}

Json error_to_json(const Error& error) {
  Json json = {{"error", error.code}, {"message", error.message}};
  if (error.line > 0) json["line"] = error.line;
  for (const auto& [name, value] : error.details) json["details"][name] = value;
  return json;
}

}  // namespace sambiki
