#include "system/child.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <filesystem>
#include <mutex>
#include <utility>

#include <windows.h>

namespace sambiki {
namespace {

/// A word as the C runtime reads it back. It holds no space, so only a quote needs care.
std::string command_word(const std::string& word) {
  std::string escaped;
  std::size_t backslashes = 0;
  for (const char letter : word) {
    if (letter == '"') escaped.append(backslashes + 1, '\\');
    backslashes = letter == '\\' ? backslashes + 1 : 0;
    escaped += letter;
  }
  return escaped;
}

void CALLBACK end_job(void* job, BOOLEAN /*timed_out*/) { TerminateJobObject(job, 1); }

/// A pipe cannot be waited on, so the job is ended at the deadline, which breaks it.
template <class Transfer>
Child::Fault transfer_by(std::chrono::steady_clock::time_point deadline, HANDLE job,
                         Transfer transfer) {
  using Milliseconds = std::chrono::milliseconds;
  const auto left = [&] {
    return std::chrono::ceil<Milliseconds>(deadline - std::chrono::steady_clock::now());
  };
  HANDLE timer = nullptr;
  CreateTimerQueueTimer(&timer, nullptr, end_job, job,
                        static_cast<DWORD>(std::max(left(), Milliseconds(1)).count()), 0,
                        WT_EXECUTEONLYONCE);
  const bool done = transfer();
  DeleteTimerQueueTimer(nullptr, timer, INVALID_HANDLE_VALUE);
  if (done) return Child::Fault::none;
  // A timer may ring up to a tick of the system's clock early.
  return left() < Milliseconds(20) ? Child::Fault::stalled : Child::Fault::ended;
}

}  // namespace

struct Child::Handles {
  HANDLE job = nullptr;  ///< Closing it ends the program.
  HANDLE process = nullptr;
  HANDLE input = nullptr;
  HANDLE output = nullptr;
};

Child::Child(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

std::unique_ptr<Child> Child::start(const std::vector<std::string>& words) {
  // Another child must not inherit this one's ends of the pipes.
  static std::mutex one_at_a_time;
  const std::lock_guard lock(one_at_a_time);
  auto handles = std::make_unique<Handles>();
  STARTUPINFOW streams{};
  streams.cb = sizeof streams;
  streams.dwFlags = STARTF_USESTDHANDLES;
  streams.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  CreatePipe(&streams.hStdInput, &handles->input, nullptr, 0);
  CreatePipe(&handles->output, &streams.hStdOutput, nullptr, 0);
  for (HANDLE end : {streams.hStdInput, streams.hStdOutput}) {
    SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  }

  std::string line;
  for (const std::string& word : words) line += (line.empty() ? "" : " ") + command_word(word);
  std::wstring wide = std::filesystem::path(line).wstring();
  PROCESS_INFORMATION started{};
  const bool runs = CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED,
                                   nullptr, nullptr, &streams, &started) != 0;
  const DWORD cause = GetLastError();
  CloseHandle(streams.hStdInput);
  CloseHandle(streams.hStdOutput);
  if (!runs) {
    CloseHandle(handles->input);
    CloseHandle(handles->output);
    const bool missing = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND;
    errno = missing ? ENOENT : (cause == ERROR_ACCESS_DENIED ? EACCES : ENOEXEC);
    return nullptr;
  }

  handles->process = started.hProcess;
  handles->job = CreateJobObjectW(nullptr, nullptr);
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
  SetInformationJobObject(handles->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
  AssignProcessToJobObject(handles->job, handles->process);
  ResumeThread(started.hThread);
  CloseHandle(started.hThread);
  return std::unique_ptr<Child>(new Child(std::move(handles)));
}

Child::~Child() {
  CloseHandle(handles_->input);
  if (sound_) WaitForSingleObject(handles_->process, static_cast<DWORD>(kGrace.count()));
  for (HANDLE handle : {handles_->job, handles_->process, handles_->output}) CloseHandle(handle);
}

Child::Fault Child::send(std::string_view bytes, Deadline deadline) {
  return transfer_by(deadline, handles_->job, [&] {
    DWORD count = 0;
    return WriteFile(handles_->input, bytes.data(), static_cast<DWORD>(bytes.size()), &count,
                     nullptr) != 0;
  });
}

Child::Fault Child::receive(std::string& bytes, Deadline deadline) {
  return transfer_by(deadline, handles_->job, [&] {
    std::array<char, kLongestLine> block{};
    DWORD count = 0;
    const bool heard = ReadFile(handles_->output, block.data(), kLongestLine, &count, nullptr) != 0;
    bytes.append(block.data(), count);
    return heard;
  });
}

}  // namespace sambiki
