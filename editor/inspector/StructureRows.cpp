#include "editor/inspector/StructureRows.h"

#include "editor/inspector/Offers.h"
#include "editor/session/Session.h"
#include "viewer/look/Icons.h"
#include "viewer/look/Label.h"
#include "viewer/look/Theme.h"
#include "viewer/look/Words.h"

#include <QHBoxLayout>

namespace twinlane {

namespace {

QHBoxLayout *lineIn(QWidget *widget, int top)
{
    auto *line = new QHBoxLayout(widget);
    line->setContentsMargins(0, top, 0, 0);
    line->setSpacing(3);
    return line;
}

QPoint below(const QWidget &widget)
{
    return widget.mapToGlobal(widget.rect().bottomLeft());
}

class HeadingRow : public RowView
{
public:
    HeadingRow(const FormRow &heading, Session &session) : RowView(heading), m_add(new QToolButton)
    {
        m_add->setAccessibleName(RowView::tr("Add to %1").arg(heading.label));
        m_add->setToolTip(RowView::tr("Add an optional value or part"));
        m_add->setIcon(icon("plus", Theme::current().muted));
        m_add->setProperty("role", "bare");
        m_add->setFixedSize(20, 20);
        m_add->setFocusPolicy(Qt::TabFocus);
        setFocusProxy(m_add);
        connect(m_add, &QToolButton::clicked, this, [this, &session] {
            showOffers(additionsTo(session.project(), row().owners), session, *parentWidget(), below(*m_add));
        });
        QHBoxLayout *line = lineIn(this, heading.depth == 0 ? 6 : 0);
        line->addWidget(heading.depth == 0 ? new Label(heading.label.toUpper(), "heading")
                                           : new Label(heading.label, "note"),
                        1);
        line->addWidget(m_add);
        line->addWidget(menuButton());
        HeadingRow::display(heading);
    }

    void display(const FormRow &heading) override
    {
        RowView::display(heading);
        m_add->setVisible(!heading.owners.empty());
    }

private:
    QToolButton *m_add;
};

class LinkRow : public RowView
{
public:
    LinkRow(const FormRow &link, Session &session) : RowView(link), m_summary(new Label({}, "muted"))
    {
        auto *button = new QToolButton;
        button->setAccessibleName(link.label);
        button->setProperty("role", "card-line");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(27);
        button->setFocusPolicy(Qt::TabFocus);
        setFocusProxy(button);
        connect(button, &QToolButton::clicked, this,
                [this, &session] { session.selection().set({row().element}); });
        auto *inside = new QHBoxLayout(button);
        inside->setContentsMargins(8, 0, 8, 0);
        m_summary->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        inside->addWidget(new Label(link.label));
        inside->addWidget(m_summary, 1);
        inside->addWidget(new Label("›", "muted"));
        QHBoxLayout *line = lineIn(this, 0);
        line->addWidget(button, 1);
        line->addWidget(menuButton());
        LinkRow::display(link);
    }

    void display(const FormRow &link) override
    {
        RowView::display(link);
        m_summary->setText(toQt(link.value.value_or("")));
    }

private:
    Label *m_summary;
};

class AdderRow : public RowView
{
public:
    AdderRow(const FormRow &adder, Session &session) : RowView(adder)
    {
        auto *button = new QToolButton;
        button->setText(adder.label);
        button->setAccessibleName(adder.label);
        button->setProperty("role", "link");
        button->setFocusPolicy(Qt::TabFocus);
        setFocusProxy(button);
        connect(button, &QToolButton::clicked, this, [this, &session, button] {
            const Offer offer = offerIn(session.project());
            if (offer.run)
                offer.run(session);
            else
                showOffers(offer.more, session, *parentWidget(), below(*button));
        });
        QHBoxLayout *line = lineIn(this, 0);
        line->addWidget(button);
        line->addStretch();
        line->addWidget(menuButton());
    }

private:
    [[nodiscard]] Offer offerIn(const Project &project) const
    {
        if (const Offers &offers = row().offers; !offers.empty())
            return offers.size() == 1 ? offers.front() : Offer{.more = offers};
        const xml::Element parent = authoring::find(project, row().element);
        return row().style == RowStyle::Index ? indexOf(project, parent, row().attribute)
                                              : additionOf(parent, row().attribute);
    }
};

} // namespace

RowView *makeStructureRow(const FormRow &row, Session &session)
{
    if (row.style == RowStyle::Heading)
        return new HeadingRow(row, session);
    if (row.style == RowStyle::Link)
        return new LinkRow(row, session);
    return new AdderRow(row, session);
}

} // namespace twinlane
