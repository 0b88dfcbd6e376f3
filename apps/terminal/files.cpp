#include "terminal/files.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>

#include "core/try.hpp"
#include "notation/limits.hpp"
#include "notation/record.hpp"
#include "notation/scenario.hpp"
#include "notation/spelling.hpp"
#include "system/causes.hpp"
#include "system/files.hpp"

namespace sambiki {
namespace {

tl::unexpected<Error> cannot(const char* code, std::string_view name, int cause) {
  return fail(code, {{"file", name}, {"cause", system_cause(cause)}});
}

/// Only a guess, which chooses the words of a refusal.
std::optional<FileKind> kind_of(std::string_view bytes) {
  if (read_scenario(bytes)) return FileKind::scenario;
  if (read_record(bytes)) return FileKind::record;
  // An export may have been read only in part.
  constexpr std::size_t kHeadingBytes = 64;
  const auto holds = [](std::string_view text, std::string_view sign) {
    return text.find(sign) != std::string_view::npos;
  };
  if (holds(bytes.substr(0, kHeadingBytes), "\"sambiki-group\"")) return FileKind::group;
  if (holds(bytes, "\n[[chapter]]") && !holds(bytes, "[[goal]]")) return FileKind::chapters;
  return std::nullopt;
}

}  // namespace

Error naming_the_kind(Error refusal, FileKind wanted, std::string_view name,
                      std::string_view bytes) {
  const std::optional<FileKind> kind = kind_of(bytes);
  if (!kind || kind == wanted) return refusal;
  refusal.line = 0;
  return in_file(name, reworded(std::move(refusal), phrase(subkey("faults:kind", keyword(*kind)))));
}

Result<std::string> read_stream(std::FILE* stream, std::string_view name, std::size_t limit) {
  std::string bytes;
  std::array<char, 4096> block{};
  while (bytes.size() <= limit && std::feof(stream) == 0) {
    const std::size_t wanted = std::min(block.size(), limit + 1 - bytes.size());
    bytes.append(block.data(), std::fread(block.data(), 1, wanted, stream));
    if (std::ferror(stream) != 0) return cannot("cannot_read", name, errno);
  }
  return bytes;
}

Result<std::string> read_file(const std::string& path, std::size_t limit) {
  const OpenFile file(std::fopen(path.c_str(), "rb"));
  if (!file) return cannot("cannot_read", path, errno);
  return read_stream(file.get(), path, limit);
}

Result<void> write_new_file(const std::string& path, std::string_view content) {
  OpenFile file = create_file(path, Readers::usual);
  if (!file) return cannot("cannot_write", path, errno);
  const std::size_t written = std::fwrite(content.data(), 1, content.size(), file.get());
  if (written == content.size() && std::fflush(file.get()) == 0) return {};
  const int cause = errno;
  file.reset();
  std::remove(path.c_str());
  return cannot("cannot_write", path, cause);
}

Result<std::filesystem::path> data_folder(const std::string& given) {
  std::filesystem::path folder = given.empty() ? user_data_folder() : std::filesystem::path(given);
  if (!folder.empty()) return folder;
  return fail("no_data_folder");
}

Result<Campaign> read_campaign_folder(const std::string& folder) {
  namespace fs = std::filesystem;
  std::error_code fault;
  const fs::path real = fs::canonical(folder, fault);
  std::vector<CampaignFile> files;
  for (auto entry = fault ? fs::directory_iterator() : fs::directory_iterator(real, fault);
       !fault && entry != fs::directory_iterator() && files.size() <= kMaxCampaignFiles;
       entry.increment(fault)) {
    const std::string name = entry->path().filename().string();
    std::error_code unknown;  // reading the file will name the cause
    if (!is_campaign_file(name) || entry->is_directory(unknown)) continue;
    const Result<std::string> bytes =
        read_file((fs::path(folder) / name).string(), kMaxScenarioBytes);
    SAMBIKI_TRY(bytes);
    files.push_back({name, *bytes});
  }
  if (fault) return cannot("cannot_read", folder, fault.value());
  return read_campaign("folder:" + real.filename().string(), std::move(files))
      .map_error([&](Error error) {
        error =
            reworded(error, phrase("faults:place.file", {{"file", folder}, {"fault", error.text}}));
        return error;
      });
}

}  // namespace sambiki
