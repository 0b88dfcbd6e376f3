#include "terminal/prompts.hpp"

#include "core/try.hpp"
#include "system/files.hpp"
#include "terminal/files.hpp"

namespace sambiki {

Result<std::string> ask_path(const Console& console, const Text& question) {
  return console.ask(question).map([](std::string path) {
    const bool quoted = path.size() > 1 && path.front() == path.back() &&
                        (path.front() == '\'' || path.front() == '"');
    if (quoted) path = path.substr(1, path.size() - 2);
    const std::string home = home_folder().string();
    if (!home.empty() && path.starts_with("~/")) path.replace(0, 1, home);
    return path;
  });
}

Result<void> offer_to_save(const Console& console, std::string_view content) {
  const Result<std::string> path = ask_path(console, phrase("terminal:ask_new_file"));
  SAMBIKI_TRY(path);
  if (path->empty()) return {};
  if (const Result<void> written = write_new_file(*path, content); !written) {
    tell_refusal(console, written.error());
  } else {
    console.say(phrase("terminal:saved_as", {{"file", users_text(verbatim(*path))}}));
  }
  return {};
}

void tell_refusal(const Console& console, const Error& error) {
  console.say(paint(Style::bad, users_text(phrase("terminal:refused", {{"fault", error.text}}))));
}

}  // namespace sambiki
