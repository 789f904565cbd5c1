#include "core/calibration/Unpacking.h"

#include <bzlib.h>
#include <lz4frame.h>

#include <memory>

namespace twinlane::calibration {

namespace {

/// The output grows by this much at a time, since the size that a file states may be untrue.
constexpr unsigned pieceBytes = 1U << 16;

} // namespace

std::string unpackBz2(std::string packed, std::size_t limit)
{
    bz_stream stream{};
    if (BZ2_bzDecompressInit(&stream, 0, 0) != BZ_OK)
        throw std::bad_alloc();
    const std::unique_ptr<bz_stream, decltype(&BZ2_bzDecompressEnd)> owner(&stream, BZ2_bzDecompressEnd);
    stream.next_in = packed.data();
    stream.avail_in = static_cast<unsigned>(packed.size());
    std::string bytes;
    for (int status = BZ_OK; status == BZ_OK && stream.avail_out == 0;) {
        bytes.resize(bytes.size() + pieceBytes);
        stream.next_out = &bytes[bytes.size() - pieceBytes];
        stream.avail_out = pieceBytes;
        status = BZ2_bzDecompress(&stream);
        bytes.resize(bytes.size() - stream.avail_out);
        if (status < 0 || bytes.size() > limit)
            return {};
    }
    return bytes;
}

std::string unpackLz4(std::string_view packed, std::size_t limit)
{
    LZ4F_dctx *context = nullptr;
    if (LZ4F_isError(LZ4F_createDecompressionContext(&context, LZ4F_VERSION)))
        throw std::bad_alloc();
    const std::unique_ptr<LZ4F_dctx, decltype(&LZ4F_freeDecompressionContext)> owner(
        context, LZ4F_freeDecompressionContext);
    std::string bytes;
    while (true) {
        std::size_t given = pieceBytes;
        std::size_t taken = packed.size();
        bytes.resize(bytes.size() + pieceBytes);
        const std::size_t status = LZ4F_decompress(context, &bytes[bytes.size() - pieceBytes], &given,
                                                   packed.data(), &taken, nullptr);
        bytes.resize(bytes.size() - pieceBytes + given);
        if (LZ4F_isError(status) || bytes.size() > limit)
            return {};
        if (status == 0 || given + taken == 0)
            return bytes;
        packed.remove_prefix(taken);
    }
}

} // namespace twinlane::calibration
