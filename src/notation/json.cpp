#include "notation/json.hpp"

#include <iterator>
#include <limits>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "notation/document.hpp"
#include "notation/text.hpp"

namespace sambiki {
namespace {

/// How far the parser has come, which it does not tell. It keeps a copy of all that it is fed of a
/// token and the space around it, so it gets only one of a run of spaces, and only `allowance`.
struct Feed {
  std::string_view text;
  std::size_t allowance = std::numeric_limits<std::size_t>::max();
  std::size_t next = 0;
  std::size_t last = 0;
  bool in_string = false;
  bool escaped = false;

  [[nodiscard]] bool ended() const { return next >= text.size() || allowance == 0; }

  void advance() {
    const char byte = text[last = next++];
    --allowance;
    if (std::exchange(escaped, false)) return;
    escaped = in_string && byte == '\\';
    if (byte == '"') in_string = !in_string;
    const auto space = [](char c) { return c == ' ' || c == '\n' || c == '\t' || c == '\r'; };
    if (in_string || !space(byte)) return;
    while (next < text.size() && space(text[next])) ++next;
    if (next == text.size()) last = next - 1;
  }
};

struct FeedCursor {
  // NOLINTBEGIN(readability-identifier-naming): std::iterator_traits looks for these names.
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  Feed* feed = nullptr;

  char operator*() const { return feed->text[feed->next]; }
  /// It is only ever compared with the end.
  bool operator==(const FeedCursor& /*end*/) const { return feed->ended(); }
  FeedCursor& operator++() {
    feed->advance();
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
  TreeBuilder(std::string_view text, std::size_t max_depth, LineMap* lines,
              const JsonList* list = nullptr)
      : feed_{text}, max_depth_(max_depth), lines_(lines), list_(list) {
    if (list == nullptr) return;
    feed_.allowance = kMaxHeldBytes;
    values_left_ = kMaxHeldValues;
  }

  Result<Json> build() && {
    if (feed_.text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
      return fail("empty");
    }
    Json::sax_parse(FeedCursor{&feed_}, FeedCursor{&feed_}, this);
    if (feed_.allowance == 0 || values_left_ == 0) {
      return fail(error_of("too_large.part", {}, line()));
    }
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
    return hand_over();
  }

  bool key(std::string& name) {
    if (open_.back().node->contains(name)) {
      return stop(error_of("duplicate_key", {{"key", excerpt(name)}}, line()));
    }
    if (open_.size() == 1) in_list_ = list_ != nullptr && name == list_->key;
    key_ = std::move(name);
    return true;
  }

  bool parse_error(std::size_t /*at*/, const std::string& token, const Json::exception& cause) {
    const std::size_t from = feed_.last - std::min(feed_.last, token.size());
    const bool cut_short = feed_.last + 1 >= feed_.text.size();
    if (!cut_short && has_curly_quote(feed_.text.substr(from, feed_.last + 3 - from))) {
      return stop(curly_quotes(line()));
    }
    const Text why = explain(plain_cause(cause.what()));
    return stop(error_of("bad_json", {{"cause", why}}, line()));
  }

 private:
  struct Container {
    Json* node;
    std::string path;
  };

  /// The usual slips, which the parser words badly.
  [[nodiscard]] Text explain(const std::string& cause) const {
    if (open_.empty() && root_.is_structured()) {
      return phrase("faults:cause.second_value");
    }
    const std::string_view before = feed_.text.substr(0, feed_.last);
    const std::size_t last = before.find_last_not_of(" \t\r\n");
    const bool closes = feed_.text[feed_.last] == '}' || feed_.text[feed_.last] == ']';
    if (closes && last != std::string_view::npos && before[last] == ',') {
      return phrase("faults:cause.last_comma");
    }
    if (!cause.starts_with("invalid literal"))
      return phrase("faults:cause.in_english", {{"cause", cause}});
    const std::string_view rest = feed_.text.substr(before.find_last_of(" \t\n,:[{\"") + 1);
    return phrase("faults:cause.unexpected",
                  {{"word", excerpt(rest.substr(0, rest.find_first_of(",\n")))}});
  }

  /// Counts on from the last call, so that a long file is not read again for each of its values.
  int line() {
    line_ += line_at(feed_.text.substr(counted_), feed_.last - counted_) - 1;
    counted_ = feed_.last;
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
    return --values_left_ > 0 && hand_over();
  }

  /// Gives the list's item away if one has just ended, and with it what it took of the limits.
  bool hand_over() {
    if (!directly_in_list()) return true;
    Json& items = *open_.back().node;
    const Result<void> taken = list_->take(root_, items.back());
    items.clear();
    std::tie(feed_.allowance, values_left_) = left_before_list_;
    return taken ? true : stop(taken.error());
  }

  [[nodiscard]] bool directly_in_list() const {
    return in_list_ && open_.size() == 2 && open_.back().node->is_array();
  }

  bool open(Json container) {
    if (open_.size() >= max_depth_) return stop(too_deep(max_depth_, line()));
    open_.push_back(place(std::move(container)));
    if (--values_left_ == 0) return false;
    if (directly_in_list()) left_before_list_ = {feed_.allowance, values_left_};
    return true;
  }

  Feed feed_;
  std::size_t max_depth_;
  LineMap* lines_;
  const JsonList* list_;
  bool in_list_ = false;
  std::size_t values_left_ = std::numeric_limits<std::size_t>::max();
  std::pair<std::size_t, std::size_t> left_before_list_;
  std::size_t counted_ = 0;
  int line_ = 1;
  Json root_;
  std::vector<Container> open_;
  std::string key_;
  std::optional<Error> error_;
};

/// Whether `decode_text` would only copy it, as it would all that we write.
bool needs_no_decoding(std::string_view bytes) {
  const auto lacks = [&](char byte) { return bytes.find(byte) == std::string_view::npos; };
  return bytes.starts_with('{') && !bytes.ends_with('\x1A') && lacks('\0') && lacks('\r') &&
         is_utf8(bytes);
}

}  // namespace

Result<Json> parse_json_text(std::string_view text, std::size_t max_depth, LineMap* lines) {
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
    return fail("not_text.utf_8");
  }
  return parse_json_text(bytes, limits.depth, nullptr);
}

Result<Json> parse_json_with_list(std::string_view bytes, std::size_t max_bytes,
                                  const JsonList& list) {
  if (bytes.size() > max_bytes) return fail(too_large(max_bytes));
  if (needs_no_decoding(bytes)) return TreeBuilder(bytes, kMaxDepth, nullptr, &list).build();
  const Result<std::string> text = decode_text(bytes);
  if (!text) return fail(text.error());
  if (text->size() > max_bytes) return fail(too_large(max_bytes));
  return TreeBuilder(*text, kMaxDepth, nullptr, &list).build();
}

std::string write_json(const Json& value, int indent) {
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

Error in_file(std::string_view file, Error error) {
  const std::string name = terminal_safe(file);
  if (!file.empty()) error.details["file"] = name;
  if (file.empty() && error.line == 0) return error;
  const char* place = file.empty()     ? "faults:place.line"
                      : error.line > 0 ? "faults:place.file_line"
                                       : "faults:place.file";
  return reworded(error,
                  phrase(place, {{"file", name}, {"line", error.line}, {"fault", error.text}}));
}

}  // namespace sambiki
