glossary: المسرد
index: الترتيب الأبجدي
concepts: من المفهوم إلى الصفحة
chapters: من الصفحة إلى المفهوم
categories: الفئات
letters: الحروف
symbols: الأرقام والرموز
pages: الصفحات
permalink: رابط إلى هذا المدخل
term: المصطلح
definition: التعريف
also_called: يسمى أيضًا
plural: الجمع
link: رابط
avoid: تجنّب
see: انظر
see_also: انظر أيضًا
contrast: قارن مع
category: الفئة
other: أخرى
source: المصدر
introduced: التقديم
explained: الشرح
mentioned: الذكر
introduced_in: قُدِّم في
explained_in: شُرح في
first_mentioned: أول ذكر
first_mentioned_in: ذُكر أول مرة في
builds_on: يعتمد على
definitions: التعريفات بالترتيب
strip: عبر الموقع
strip_text: "مرات الاستخدام: {uses}، الصفحات: {n} من {total}، أكثرها في {chapter}."
strip_legend: كل شريط يمثل الموقع بترتيب القراءة. الأعمدة تبين الاستخدام، و● التقديم، و○ الشرح.
strip_hint: أشر إلى عمود أو المسه لترى صفحته. وسّع الصف لترى كل الصفحات.
show_more: المزيد
used_in: مستخدم في
more: '{n} أخرى'
draft: مسودة
deprecated: مهمل
no_terms: لا توجد مصطلحات بعد.
no_uses: لا تستخدم أي صفحة مصطلحًا بعد.
key_terms: المصطلحات الأساسية في هذه الصفحة
full_entry: المدخل الكامل
edit: تحرير هذا المدخل
filter: تصفية حسب الاسم أو التعريف
all_categories: كل الفئات
count: 'المصطلحات: {n} من {total}'
no_match: لا يوجد مصطلح مطابق. تحقق من الإملاء أو استخدم كلمات أقل.
no_match_in_category: لا يوجد مصطلح مطابق في هذه الفئة. اختر كل الفئات.
filter_failed: تعذّر تحميل قائمة المصطلحات. أعد تحميل الصفحة.
filter_pages: تصفية حسب الصفحة أو القسم أو المصطلح
count_pages: "الصفحات: {n} من {total}"
all_pages: ابحث في كل الصفحات
untranslated: غير مترجم
loading: جارٍ التحميل…
close: إغلاق
keys: اضغط ↓ للوصول إلى هذه الروابط، و Esc للإغلاق.
previous: السابق
next: التالي
broader: أعم
narrower: أخص
propose: "اقترح مصطلحًا"
propose_help: "املأ النموذج، ثم افتح الملف في المستودع واقترحه هناك. تُربط المصطلحات الأخرى تلقائيًا."
propose_by_hand: "املأ النموذج، ثم انسخ الملف أو نزّله، وأضفه إلى مصدر الموقع أو أرسله إلى مؤلفيه. تُربط المصطلحات الأخرى تلقائيًا."
several: "(افصل بفواصل)"
exists: "يحتوي المسرد على «{name}» بالفعل."
other_meaning: "لإضافة معنى آخر، ضع مجاله بين قوسين بعد المصطلح، مثل «منفذ (شبكات)»."
near_duplicate: "هذا يشبه «{name}» الموجود في المسرد."
similar: "هل هو أحد هذه؟"
not_a_term: "«{name}» ليس من مصطلحات المسرد."
ambiguous: "لعدة مصطلحات هذا الاسم. اكتب أحد هذه: {name}"
too_complex: "في التعريف تنسيق كثير. بسّطه."
too_long: "هذا أطول من أن يوضع في رابط. انسخ الملف أو نزّله وأضفه إلى المستودع."
open_on_forge: "افتح في المستودع"
copy: "نسخ"
copied: "تم النسخ."
download: "تنزيل"
term_page: "الاستخدامات والجيران"
neighbours: "الجيران"
in_definition: "في تعريفه"
fork_first: "في GitLab تحتاج أولًا إلى نسخة متفرعة ما لم تكن لديك صلاحية الدفع إلى المستودع. أنشئ واحدة وأضف الملف إليها."
fork: "إنشاء نسخة متفرعة"
hide_terms: "إخفاء تسطير المصطلحات ونوافذها"
show_terms: "إظهار تسطير المصطلحات ونوافذها"
switch_below: "هذا الزر موجود أيضًا في أسفل كل صفحة."
abbreviation: "الاختصار"
meaning: "المعنى"
read_first: "اقرأ أولًا"
path: "مسار القراءة"
path_to: "مسار القراءة إلى {name}"
path_help: "اقرأ من الأعلى. حدّد ما تعرفه ليقصر المسار."
path_start: "لم يُدرج مصطلح قبل هذا."
path_list: "يرد كل مصطلح مع القسم الذي يشرحه. اتبع «اقرأ أولًا» حتى تصل إلى مصطلح تعرفه."
path_in_entries: "يذكر مدخل المسرد ما يُقرأ أولًا، إن أُدرج شيء قبل مصطلحه."
path_choose: "ما الذي تريد فهمه؟"
path_other: "اختر مصطلحًا آخر"
path_unknown: "لم يُعثر على مسار قراءة لـ«{name}»."
path_look_up: "ابحث عن «{name}» في المسرد كله"
path_nearest: "أقرب {n} من أصل {total} من المفاهيم. القائمة تضمها كلها."
one_section: "قسم واحد"
sections: "الأقسام: {n}"
about: "نحو {time}"
minutes: "{n} د"
hours: "{n} س"
definition_only: "التعريف فقط"
needed_for: "لازم لفهم"
own_path: "مساره الخاص"
leads_to: "يقود إلى"
know: "أعرف هذا"
known: "تعرف"
