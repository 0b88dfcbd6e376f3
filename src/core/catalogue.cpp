// The messages of locales/TAG/program, and how one is chosen and filled in.

#include <algorithm>
#include <charconv>
#include <cstddef>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include <nlohmann/json.hpp>

#include "core/locale_files.hpp"
#include "core/text.hpp"

namespace sambiki {
namespace {

struct Catalogue {
  std::unordered_map<std::string, std::string> messages;
  /// The plural form for 0, 1, 2 and so on. The last serves every greater number.
  std::vector<std::string> plurals = {"other"};
};

const std::map<std::string_view, Catalogue>& catalogues() {
  static const auto kByTag = [] {
    std::map<std::string_view, Catalogue> all;
    for (const LocaleFile& file : locale_files()) {
      Catalogue& catalogue = all[file.path.substr(0, file.path.find('/'))];
      const std::string_view name = file.path.substr(file.path.rfind('/') + 1);
      const std::string prefix = std::string(name.substr(0, name.find('.'))) + ':';
      const auto json = nlohmann::json::parse(file.json);
      for (const auto& entry : json.items()) {
        if (entry.value().is_array()) {
          entry.value().get_to(catalogue.plurals);
        } else {
          entry.value().get_to(catalogue.messages[prefix + entry.key()]);
        }
      }
    }
    return all;
  }();
  return kByTag;
}

const Blank* blank_named(Blanks blanks, std::string_view name) {
  const auto* found =
      std::find_if(blanks.begin(), blanks.end(), [&](const Blank& b) { return b.name == name; });
  return found == blanks.end() ? nullptr : found;
}

const std::string* find_message(Language language, const std::string& key, Blanks blanks) {
  const Catalogue& catalogue = catalogues().at(language.tag);
  const auto at = [&](const std::string& name) {
    const auto found = catalogue.messages.find(name);
    return found == catalogue.messages.end() ? nullptr : &found->second;
  };
  const auto in_number = [&](const std::string& stem) {
    if (const Blank* count = blank_named(blanks, "count")) {
      std::size_t number = catalogue.plurals.size();
      std::from_chars(count->plain.data(), count->plain.data() + count->plain.size(), number);
      const std::string& form = catalogue.plurals[std::min(number, catalogue.plurals.size() - 1)];
      if (const std::string* message = at(stem + '_' + form)) return message;
      if (const std::string* message = at(stem + "_other")) return message;
    }
    return at(stem);
  };
  const Blank* context = blank_named(blanks, "context");
  const std::string* variant = context != nullptr ? in_number(key + '#' + context->plain) : nullptr;
  return variant != nullptr ? variant : in_number(key);
}

/// In one pass, so that a name which looks like a blank stays as it was typed.
std::string filled(std::string_view message, Blanks blanks, Language language) {
  std::string words;
  while (true) {
    const std::size_t close = message.find("}}", message.find("{{"));
    if (close == std::string_view::npos) return words += message;
    const std::size_t open = message.rfind("{{", close);
    if (const Blank* blank = blank_named(blanks, message.substr(open + 2, close - open - 2))) {
      words += message.substr(0, open);
      words += blank->text ? blank->text->in(language) : blank->plain;
    } else {
      words += message.substr(0, close + 2);
    }
    message.remove_prefix(close + 2);
  }
}

}  // namespace

const std::vector<Language>& languages() {
  static const auto kAll = [] {
    std::vector<Language> all;
    for (const auto& entry : catalogues()) all.push_back({entry.first});
    return all;
  }();
  return kAll;
}

Text phrase(std::string_view key, Blanks blanks) {
  const std::string name(key);
  return Text::each([&](Language language) {
    const std::string* message = find_message(language, name, blanks);
    if (message == nullptr) message = find_message(Language::english, name, blanks);
    return message == nullptr ? name : filled(*message, blanks, language);
  });
}

std::string subkey(std::string_view family, std::string_view member) {
  return (std::string(family) += '.') += member;
}

}  // namespace sambiki
