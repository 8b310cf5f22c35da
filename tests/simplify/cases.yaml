# By transformation: sentences with their rewrites. Under `unchanged`: near misses, which must get none.
split-clauses:
  en:
    The controller reads the pressure sensor ten times in every second, but the display shows only the average value of the last minute.:
      The controller reads the pressure sensor ten times in every second. But the display shows only the average value of the last minute.
    The first valve controls the flow of cold water to the tank; the second valve lets the hot water out into the main pipe.:
      The first valve controls the flow of cold water to the tank. The second valve lets the hot water out into the main pipe.
    The engineers measured the pressure in every pipe of the old station last winter and sent a long report to the owner of the building.:
      The engineers measured the pressure in every pipe of the old station last winter. They sent a long report to the owner of the building.
    Although the old pump still works well at low pressure in the summer months, the council has decided to buy a new one before the winter.:
      The old pump still works well at low pressure in the summer months. However, the council has decided to buy a new one before the winter.
  fr:
    Le contrôleur lit le capteur de pression dix fois par seconde, mais l’écran affiche seulement la valeur moyenne de la dernière minute.:
      Le contrôleur lit le capteur de pression dix fois par seconde. Mais l’écran affiche seulement la valeur moyenne de la dernière minute.
    La première vanne règle le débit d'eau froide vers la cuve ; la seconde vanne laisse sortir l'eau chaude vers le tuyau principal.:
      La première vanne règle le débit d'eau froide vers la cuve. La seconde vanne laisse sortir l'eau chaude vers le tuyau principal.
    La commission a étudié le dossier pendant trois mois avec plusieurs experts du ministère et a rendu son avis au début du mois de mars.:
      La commission a étudié le dossier pendant trois mois avec plusieurs experts du ministère. Elle a rendu son avis au début du mois de mars.
  ru:
    Контроллер считывает показания датчика давления десять раз в секунду, но дисплей показывает только среднее значение за последнюю минуту работы насоса.:
      Контроллер считывает показания датчика давления десять раз в секунду. Но дисплей показывает только среднее значение за последнюю минуту работы насоса.
    Комиссия изучила этот вопрос вместе с несколькими опытными экспертами из министерства и представила свой подробный отчёт в начале марта прошлого года.:
      Комиссия изучила этот вопрос вместе с несколькими опытными экспертами из министерства. Она представила свой подробный отчёт в начале марта прошлого года.
split-instructions:
  en:
    Remove the four screws from the rear cover of the unit, and then disconnect the battery cable.:
      Remove the four screws from the rear cover of the unit. Then disconnect the battery cable.
  fr:
    Retirez les quatre vis du capot de la machine, puis débranchez le câble de la batterie.:
      Retirez les quatre vis du capot de la machine. Puis débranchez le câble de la batterie.
  ru:
    Снимите заднюю крышку с корпуса нового прибора, а затем отключите красный кабель от разъёма на плате.:
      Снимите заднюю крышку с корпуса нового прибора. Затем отключите красный кабель от разъёма на плате.
lift-relative:
  en:
    The program keeps all of its results in the memory of the server, which means that a restart deletes them for ever.:
      The program keeps all of its results in the memory of the server. This means that a restart deletes them for ever.
  fr:
    Le programme garde tous ses résultats dans la mémoire du serveur, ce qui permet de traiter les gros fichiers plus vite.:
      Le programme garde tous ses résultats dans la mémoire du serveur. Cela permet de traiter les gros fichiers plus vite.
    La mairie, qui a acheté le terrain l'an dernier, veut construire une école et un gymnase pour les enfants du quartier.:
      La mairie a acheté le terrain l'an dernier. Elle veut construire une école et un gymnase pour les enfants du quartier.
  ru:
    Программа хранит все промежуточные результаты в оперативной памяти сервера, что позволяет заметно сократить время обработки больших файлов и отчётов.:
      Программа хранит все промежуточные результаты в оперативной памяти сервера. Это позволяет заметно сократить время обработки больших файлов и отчётов.
lift-participle:
  en:
    Founded in 1952 by two engineers from Leeds, the company now makes pumps and valves for water works in more than forty countries.:
      The company was founded in 1952 by two engineers from Leeds. It now makes pumps and valves for water works in more than forty countries.
  fr:
    Fondée en 1952 par deux ingénieurs de Lyon, la société fabrique aujourd'hui des pompes et des vannes pour les réseaux de quarante pays.:
      La société a été fondée en 1952 par deux ingénieurs de Lyon. Elle fabrique aujourd'hui des pompes et des vannes pour les réseaux de quarante pays.
  ru:
    Компания «Вектор», основанная в 1952 году двумя инженерами из Тулы, выпускает насосы и клапаны для водопроводов сорока стран.:
      Компания «Вектор» была основана в 1952 году двумя инженерами из Тулы. Она выпускает насосы и клапаны для водопроводов сорока стран.
lift-apposition:
  en:
    Lyon, a large city in the east of France, draws most of its drinking water from wells on the banks of the river.:
      Lyon is a large city in the east of France. Lyon draws most of its drinking water from wells on the banks of the river.
  fr:
    Debian, une distribution libre très répandue sur les serveurs, propose des milliers de paquets pour la plupart des ordinateurs du marché.:
      Debian est une distribution libre très répandue sur les serveurs. Debian propose des milliers de paquets pour la plupart des ordinateurs du marché.
  ru:
    Иванов, главный инженер нового завода в Туле, лично проверяет работу всех насосов и клапанов в главном цехе.:
      Иванов — главный инженер нового завода в Туле. Иванов лично проверяет работу всех насосов и клапанов в главном цехе.
condition-first:
  en:
    Replace the filter if the red lamp flashes.: If the red lamp flashes, replace the filter.
  fr:
    Remplacez le filtre si le voyant est rouge.: Si le voyant est rouge, remplacez le filtre.
  ru:
    Замените фильтр, если горит красный индикатор.: Если горит красный индикатор, замените фильтр.
active-voice:
  en:
    The logs have been deleted by the administrator.: The administrator has deleted the logs.
    The password can be changed by the user.: The user can change the password.
  fr:
    Les journaux ont été supprimés par l’administrateur.: L’administrateur a supprimé les journaux.
    Le mot de passe peut être modifié par les utilisateurs.: Les utilisateurs peuvent modifier le mot de passe.
  ru:
    Новая инструкция утверждена комиссией.: Комиссия утвердила новую инструкцию.
verb-for-noun:
  en:
    Perform an inspection of the valve before each flight.: Inspect the valve before each flight.
  fr:
    Procédez à la vérification du niveau d'huile.: Vérifiez le niveau d'huile.
    Le technicien a effectué l'installation de la pompe.: Le technicien a installé la pompe.
  ru:
    Оператор выполняет настройку новой системы.: Оператор настраивает новую систему.
compound-past:
  fr:
    Elle arriva à midi et ne trouva pas la clé.: Elle est arrivée à midi et n'a pas trouvé la clé.
    Le moteur ne démarra pas: Le moteur n'a pas démarré
    Les pompes s’arrêtèrent à midi.: Les pompes se sont arrêtées à midi.
plain-conjunction:
  fr:
    La pompe tourne bien que le réservoir soit vide.: La pompe tourne même si le réservoir est vide.
    Retirez la vis ainsi que la rondelle.: Retirez la vis et la rondelle.
plain-wording:
  en:
    In order to drain the tank, open the valve.: To drain the tank, open the valve.
  fr:
    Ouvrez la vanne afin d'évacuer l'eau.: Ouvrez la vanne pour évacuer l'eau.
  ru:
    В настоящее время насос не работает.: Сейчас насос не работает.
unchanged:
  en:
    - The pump starts, and the lamp comes on.
    - If the pressure in the main tank falls below the limit, the pump starts at once, and the red lamp on the front panel comes on.
    - The inspector said that the main valve of the old station was in poor condition, and the owner had ignored two earlier warnings about it.
    - The sign says "the pump starts by itself in the morning, and the operator must stay away from the shaft at all times" in red letters.
    - Either the pump has lost its supply of power from the main panel, or the valve on the inlet pipe has stayed shut since the last test.
    - Do not open the rear cover of the unit with a metal tool and touch the wires inside the box.
    - Hold the red button on the front of the panel and turn the key to the right with the other hand.
    - The server is active and answers every request from the clients, or a failure has occurred, and the server accepts only requests to read.
    - Check if the red lamp flashes.
    - Replace the filter only if the red lamp flashes.
    - The option is enabled by default.
    - The password cannot be changed by the user.
  fr:
    - Si la pression de la cuve principale tombe sous le seuil, la pompe démarre aussitôt, et le voyant rouge du panneau avant s'allume.
    - Selon le rapport, la vanne principale de la vieille station était en mauvais état, et le propriétaire avait ignoré deux avertissements du préfet.
    - Vérifiez si le voyant est rouge.
    - Remplacez le filtre même si le voyant est vert.
    - Il finit le travail à midi.
    - Le rapport est envoyé par courrier.
  ru:
    - Если давление в главном баке падает ниже нормы, насос сразу включается, а на передней панели прибора загорается красный индикатор.
    - Программа каждую ночь удаляет из рабочего каталога сервера все временные файлы, которые занимают больше ста мегабайт на диске.
    - Простая настройка и подробная документация на трёх языках являются частью того, что делает эту программу удобной для новичков.
    - Замените фильтр, только если горит красный индикатор.
    - Решение комиссии может быть отменено в любое время по просьбе владельца здания или его представителя и пересмотрено по общим правилам этого закона.
    - Крышка закрыта ключом.
