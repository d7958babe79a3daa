glossary: Glosario
index: De la A a la Z
concepts: De concepto a página
chapters: De página a concepto
categories: Categorías
letters: Letras
symbols: Cifras y símbolos
pages: Páginas
permalink: Enlace a esta entrada
term: Término
definition: Definición
also_called: También llamado
plural: Plural
link: Enlace
avoid: Evitar
see: Véase
see_also: Véase también
contrast: No confundir con
category: Categoría
other: Otros
source: Fuente
introduced: Se presenta
explained: Se explica
mentioned: Se menciona
introduced_in: Se presenta en
explained_in: Se explica en
first_mentioned: Primera mención
first_mentioned_in: Mencionado por primera vez en
builds_on: Se apoya en
definitions: Definiciones, en orden
strip: A lo largo del sitio
strip_text: "Usos: {uses}, en {n} de {total} páginas, sobre todo en {chapter}."
strip_legend: Cada franja es el sitio en orden de lectura. Las barras indican el uso, ● la introducción y ○ una explicación.
strip_hint: Señale o toque una barra para ver su página. Al desplegar una fila aparecen todas las páginas.
show_more: Más
used_in: Se usa en
more: '{n} más'
draft: Borrador
deprecated: En desuso
no_terms: Todavía no hay términos.
no_uses: Ninguna página usa todavía un término.
key_terms: Términos clave de esta página
full_entry: Entrada completa
edit: Editar esta entrada
filter: Filtrar por nombre o definición
all_categories: Todas las categorías
count: '{n} de {total} términos'
no_match: Ningún término coincide. Revisa la ortografía o usa menos palabras.
no_match_in_category: Ningún término coincide en esta categoría. Elige todas las categorías.
filter_failed: No se pudo cargar la lista de términos. Vuelve a cargar la página.
filter_pages: Filtrar por página, parte o término
count_pages: "{n} de {total} páginas"
all_pages: Buscar en todas las páginas
untranslated: Sin traducir
loading: Cargando…
close: Cerrar
keys: Pulsa ↓ para ir a estos enlaces y Esc para cerrar.
previous: Anterior
next: Siguiente
broader: Más general
narrower: Más específicos
propose: "Proponer un término"
propose_help: "Rellena esto, abre el archivo en el repositorio y proponlo allí. Los demás términos se enlazan solos."
propose_by_hand: "Rellena esto, copia o descarga el archivo y añádelo a las fuentes del sitio o envíalo a sus autores. Los demás términos se enlazan solos."
several: "(separa con comas)"
exists: "El glosario ya tiene «{name}»."
other_meaning: "Para otro significado, pon su ámbito entre paréntesis tras el término, como en «Puerto (redes)»."
near_duplicate: "Se parece mucho a «{name}», que ya está en el glosario."
similar: "¿Es uno de estos?"
not_a_term: "«{name}» no es un término del glosario."
ambiguous: "Varios términos se llaman así. Escribe uno de estos: {name}"
too_complex: "La definición tiene demasiado marcado. Simplifícala."
too_long: "Es demasiado largo para un enlace. Copia o descarga el archivo y añádelo al repositorio."
open_on_forge: "Abrir en el repositorio"
copy: "Copiar"
copied: "Copiado."
download: "Descargar"
term_page: "Usos y vecinos"
neighbours: "Vecinos"
in_definition: "En su definición"
fork_first: "En GitLab necesitas primero una bifurcación, salvo que puedas enviar cambios al repositorio. Crea una y añade allí el archivo."
fork: "Bifurcar el repositorio"
hide_terms: "Ocultar subrayados y ventanas de términos"
show_terms: "Mostrar subrayados y ventanas de términos"
switch_below: "Este botón también está al pie de cada página."
abbreviation: "Abreviatura"
meaning: "Significado"
read_first: "Leer antes"
path: "Ruta de lectura"
path_to: "Ruta de lectura hacia {name}"
path_help: "Lee de arriba abajo. Marca lo que ya sabes y la ruta se acortará."
path_start: "No figura ningún término antes de este."
path_list: "Cada término aparece con la sección que lo enseña. Sigue «Leer antes» hasta llegar a un término que conozcas."
path_in_entries: "Cada entrada del glosario indica qué leer antes, si figura algo antes de su término."
path_choose: "¿Qué quieres entender?"
path_other: "Elegir otro término"
path_unknown: "No se ha encontrado una ruta de lectura para «{name}»."
path_look_up: "Buscar «{name}» en todo el glosario"
path_nearest: "Los {n} conceptos más cercanos de {total}. La lista los incluye todos."
one_section: "1 sección"
sections: "{n} secciones"
about: "aprox. {time}"
minutes: "{n} min"
hours: "{n} h"
definition_only: "Solo la definición"
needed_for: "Necesario para"
own_path: "Su propia ruta"
leads_to: "Lleva a"
know: "Ya lo sé"
known: "Ya sabes"
