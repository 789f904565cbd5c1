#pragma once

#include "core/base/Geometry.h"

#include <proj.h>

#include <memory>
#include <optional>
#include <string>

// PROJ's C interface with owners. Only this folder includes it.

namespace twinlane::geo {

struct Destroy {
    void operator()(PJ *object) const { proj_destroy(object); }
    void operator()(PJ_CONTEXT *context) const { proj_context_destroy(context); }
};

using Object = std::unique_ptr<PJ, Destroy>;

/// A context that is silent and never uses the network. It serves one thread at a time, and must outlive its
/// objects. Every function takes null, and then gives null.
class Proj
{
public:
    Proj();

    [[nodiscard]] PJ_CONTEXT *context() const { return m_context.get(); }

    /// Null unless the text defines a coordinate system.
    [[nodiscard]] Object system(const std::string &definition) const;
    /// Without its heights.
    [[nodiscard]] Object planar(const Object &system) const;
    /// The height part of a compound system.
    [[nodiscard]] Object vertical(const Object &system) const;
    /// Without the datum shift that a PROJ string may bind to it.
    [[nodiscard]] Object unbound(Object system) const;
    /// That of its first axis, in metres.
    [[nodiscard]] double unitOf(const Object &system) const;
    /// East comes first on both sides, whatever the systems' official order.
    [[nodiscard]] Object operation(const Object &from, const Object &to) const;

private:
    std::unique_ptr<PJ_CONTEXT, Destroy> m_context;
};

/// Nothing outside the operation's range.
[[nodiscard]] std::optional<Vec3> transform(const Object &operation, PJ_DIRECTION direction, Vec3 point);

} // namespace twinlane::geo
