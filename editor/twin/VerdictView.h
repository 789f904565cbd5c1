#pragma once

#include "editor/shell/Commands.h"
#include "editor/twin/SurveyModel.h"
#include "viewer/look/Label.h"

class QListWidget;
class QToolButton;

namespace twinlane {

/// The verdict, the data's problems and the fit's figures. A click on a sentence leads to its subject.
class VerdictView : public QWidget
{
    Q_OBJECT

public:
    VerdictView(SurveyModel &model, const Commands &commands, QWidget *parent = nullptr);

    [[nodiscard]] QSize sizeHint() const override { return {470, 200}; }

private:
    void refresh();
    void addRow(const QIcon &picture, const QString &text, const ElementRef &subject);
    [[nodiscard]] static QString figuresOf(const twin::Analysis &analysis, const twin::Fit &fit);

    SurveyModel &m_model;
    Label *m_headline;
    QListWidget *m_sentences;
    std::vector<ElementRef> m_subjects; ///< By row.
    Label *m_figures;
    std::map<QString, QToolButton *> m_buttons;
};

} // namespace twinlane
