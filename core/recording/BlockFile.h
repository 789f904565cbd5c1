#pragma once

#include "core/base/Files.h"

#include <cstdint>
#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

struct ZSTD_CCtx_s;

// The container of a recording: a signature, a version, and compressed blocks. See docs/formats.md.

namespace twinlane::recording {

/// The start of the signature, which no conversion of line ends touches.
inline constexpr std::string_view signatureName = "\x89TLREC";
inline constexpr std::uint32_t formatVersion = 4;

/// Readers skip kinds that they do not know, so one can be added without a new version.
enum class BlockKind : std::uint8_t {
    Document = 1,
    Setup = 2,
    Streets = 3,
    Chunk = 4,
    Outcome = 5,
    Trails = 6
};

struct Block {
    BlockKind kind = BlockKind::Document;
    std::string content;
};

using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE *)>;

/// Writes in place, so that all whole blocks can be read whenever the program ends. Creates missing folders.
/// The path "-" is standard output. A failure to write throws Refusal.
class BlockWriter
{
public:
    explicit BlockWriter(Path path);

    /// The content is the parts, joined. Throws Malformed if that is too large.
    void write(BlockKind kind, const std::vector<std::string> &parts);
    /// Waits until everything is on the disk.
    void commit();

    [[nodiscard]] const Path &path() const { return m_path; }

private:
    void put(std::string_view bytes);
    [[noreturn]] void fail(int error) const;

    Path m_path;
    Stream m_stream;
    std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s *)> m_compressor;
};

/// Reads from front to back, so a pipe will do. The path "-" is standard input.
class BlockReader
{
public:
    /// Throws Refusal unless the file begins like a recording of a version that can be read.
    explicit BlockReader(Path path);

    /// Nothing if the file ends before a block does. Throws Malformed if the block is damaged.
    [[nodiscard]] std::optional<Block> next();
    /// Steps over the next block, and returns what reads it later, on any thread, even after this is gone.
    /// That throws Malformed if the block is damaged. Empty if the file ends before the block does. Expects
    /// canSkip().
    [[nodiscard]] std::function<Block()> skip();
    [[nodiscard]] bool canSkip() const;

    [[nodiscard]] const Path &path() const { return m_path; }

private:
    /// Fewer at the end of the file.
    [[nodiscard]] std::string take(std::size_t count);
    [[noreturn]] void fail(int error) const;

    Path m_path;
    std::shared_ptr<std::FILE> m_stream;
};

} // namespace twinlane::recording
