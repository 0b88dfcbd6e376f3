#include "cli/input.hpp"

#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>

#include "core/try.hpp"
#include "notation/keywords.hpp"
#include "notation/scenario.hpp"
#include "notation/text.hpp"

namespace sambiki {

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

Result<std::string> read_input(const std::string& path, std::size_t limit) {
  const auto unreadable = [&] {
    return fail("unreadable", fmt::format("cannot read {}: {}", input_name(path),
                                          std::generic_category().message(errno)));
  };
  const auto close = [](std::FILE* opened) { std::fclose(opened); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(
      path == "-" ? nullptr : std::fopen(path.c_str(), "rb"));
  std::FILE* file = path == "-" ? stdin : opened.get();
  if (file == nullptr) return unreadable();
  std::string bytes(limit + 1, '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file));
  if (std::ferror(file) != 0) return unreadable();
  bytes.shrink_to_fit();
  return bytes;
}

Result<Scenario> load_scenario(const std::string& argument) {
  const Result<std::string> bytes = read_input(argument, kMaxScenarioBytes);
  SAMBIKI_TRY(bytes);
  return read_scenario(*bytes, input_name(argument));
}

Result<BotKind> parse_bot(std::string_view name) {
  if (const auto kind = bot_named(fold_keyword(name))) return *kind;
  std::vector<std::string_view> names;
  std::string all;
  for (const BotKind kind : kBotKinds) {
    names.push_back(name_of(kind));
    all += fmt::format("{}{}", all.empty() ? "" : ", ", name_of(kind));
  }
  return fail("unknown_bot", fmt::format(R"(unknown bot "{}"; did you mean "{}"? (The bots: {}.))",
                                         excerpt(name), nearest_word(name, names), all));
}

Result<std::vector<BotKind>> parse_bots(std::string_view names, std::size_t count) {
  std::vector<BotKind> kinds;
  for (std::size_t start = 0; start <= names.size();) {
    const std::size_t end = std::min(names.find(',', start), names.size());
    const Result<BotKind> kind = parse_bot(names.substr(start, end - start));
    SAMBIKI_TRY(kind);
    kinds.push_back(*kind);
    start = end + 1;
  }
  if (kinds.size() == 1) return std::vector(count, kinds.front());
  if (kinds.size() == count) return kinds;
  return fail("bad_option",
              fmt::format("--bots takes one name or {}, not {}", count, kinds.size()));
}

}  // namespace sambiki
